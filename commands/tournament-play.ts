import { type Answer, showGame } from '../src/discord/routing/answer.js';
import type { ControlRequest, Request } from '../src/discord/routing/request.js';
import { POOL_SIZE, type PickedLine } from '../src/engine/sealed.js';
import { fillAtRandom } from '../src/game/battle/sealed.js';
import { Refusal } from '../src/game/core/refusal.js';
import { readTaps } from '../src/model/taps.js';
import { checkIn } from '../src/modes/tournament/game/check-in.js';
import { gameToPick, type Picking, sealLine } from '../src/modes/tournament/game/seals.js';
import { ownLine } from '../src/modes/tournament/views/pairings.js';
import { battlePost } from '../src/modes/tournament/views/posts.js';
import { ownSealView, resultPost, roundPickerView } from '../src/modes/tournament/views/sealed.js';
import { sealedView } from '../src/views/sealed/lines.js';
import type { PickerStep } from '../src/views/sealed/picker.js';
import { say } from '../src/views/view.js';

// Play, and the picker that it opens in a sealed tournament.

export async function play(request: Request, id: string): Promise<Answer> {
  const done = await request.act(checkIn, id, request.place.mayPost);
  const { tournament } = done;
  switch (done.outcome) {
    case 'picking':
      return showPicker('private', done, []);
    case 'sealed':
      return { to: 'private', view: (t) => ownSealView(t, done.pool, done.line, ownLine(t, tournament, done.seed)) };
    case 'waiting':
      return { to: 'private', view: (t) => ({ content: ownLine(t, tournament, done.seed) }) };
    case 'posting':
      return {
        to: 'private',
        view: say('tournament-battle-coming', { channel: `<#${tournament.plan.channelId}>` }),
      };
    case 'recalled':
      return {
        to: 'public',
        view: (t) => ({ content: t('team-recalled', { player: `<@${done.userId}>` }), ping: done.userId }),
      };
    case 'begun':
      return { to: 'public', view: (t) => battlePost(t, tournament, done.game), game: done.game };
    case 'resumed':
      return showGame('public', done);
  }
}

export async function pick(
  request: ControlRequest,
  id: string,
  round: number,
  step: PickerStep,
  taps: string,
): Promise<Answer> {
  if (!request.isInPrivate) throw new Refusal('unknown-control');
  const tapped = readTaps(taps, POOL_SIZE);
  if (step === 'seal') return seal(request, id, round, tapped);
  const { picking, line } = await request.act(async (action) => {
    const picking = await gameToPick(action, id, round);
    return { picking, line: step === 'random' ? fillAtRandom(action, picking.pool, tapped) : tapped };
  });
  return showPicker('here', picking, line);
}

function showPicker(to: 'private' | 'here', picking: Picking, line: PickedLine): Answer {
  return { to, view: (t) => roundPickerView(t, picking, line), keepsToken: true };
}

async function seal({ act, place }: Request, id: string, round: number, line: PickedLine): Promise<Answer> {
  const done = await act(sealLine, id, round, line, place.mayPost);
  const { tournament, pool } = done;
  const channel = `<#${tournament.plan.channelId}>`;
  switch (done.outcome) {
    case 'waiting':
      return { to: 'here', view: (t) => ownSealView(t, pool, line, ownLine(t, tournament, done.seed)) };
    case 'posting':
      return { to: 'here', view: (t) => ownSealView(t, pool, line, t('tournament-result-coming', { channel })) };
    case 'played':
      return {
        to: 'public',
        view: (t) => resultPost(t, tournament, done.game),
        game: done.game,
        leaves: (t) => sealedView(t, pool, line),
      };
  }
}
