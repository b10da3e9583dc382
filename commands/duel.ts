import { type Answer, showGame } from '../src/discord/routing/answer.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { isOwner, MAY_PLAY } from '../src/discord/routing/guards.js';
import type { Request } from '../src/discord/routing/request.js';
import { POOL_SIZE, type PickedLine } from '../src/engine/sealed.js';
import { fillAtRandom } from '../src/game/battle/sealed.js';
import { Refusal } from '../src/game/core/refusal.js';
import { isSameSite } from '../src/game/servers/places.js';
import type { Duel } from '../src/model/game.js';
import { hasBot } from '../src/model/place.js';
import type { Member } from '../src/model/seat.js';
import { readTaps, TAPS } from '../src/model/taps.js';
import { draftDuel, duelAgain } from '../src/modes/duel/game/drafts.js';
import { duelToPick, findPicking, openDuelToAnswer, sealLine } from '../src/modes/duel/game/seals.js';
import { duelPickerView, resultPost } from '../src/modes/duel/views/messages.js';
import { sealedView } from '../src/views/sealed/lines.js';
import { PICKER_STEPS } from '../src/views/sealed/picker.js';
import type { Render } from '../src/views/view.js';

// The buttons of `/challenge play:sealed`.

export const duelControls = {
  'duel-pick': control({
    args: [arg.id, arg.oneOf(['card', 'link'])],
    guards: [],
    async run({ act, place }, id, on) {
      const picking = await act(findPicking, id);
      if (picking.kind === 'open') {
        const picker = showPicker('private', picking.duel);
        // Without the bot, only an answer on the card itself gives a token with which the seal can close it.
        return on === 'card' && !hasBot(place)
          ? { ...showGame('here', { game: picking.duel }), aside: picker.view }
          : picker;
      }
      if (on === 'link') throw new Refusal(picking.notice);
      return showGame('here', picking);
    },
  }),

  duel: control({
    args: [arg.id, arg.oneOf(PICKER_STEPS), arg.matching(TAPS)],
    guards: [],
    async run(request, id, step, taps) {
      if (!request.isInPrivate) throw new Refusal('unknown-control');
      const tapped = readTaps(taps, POOL_SIZE);
      if (step === 'seal') return seal(request, id, tapped);
      const { duel, line } = await request.act(async (action) => {
        const duel = await duelToPick(action, id);
        return { duel, line: step === 'random' ? fillAtRandom(action, duel.terms.pool, tapped) : tapped };
      });
      return showPicker('here', duel, line);
    },
  }),

  'duel-again': control({
    args: [arg.id],
    guards: MAY_PLAY,
    run: async ({ act }, id) => showPicker('private', await act(duelAgain, id)),
  }),

  'duel-send': control({
    args: [arg.id, arg.matching(/^(\d{1,20}|anyone)$/), arg.flag],
    guards: [isOwner('duel-not-your-challenge'), ...MAY_PLAY],
    async run(request, _challenger, id, ranked) {
      if (id === 'anyone') return startDuel(request, undefined, ranked);
      // If Discord is slow, the mention still says who it is, and their own seal brings their name.
      const name = (await request.discord.userNames.of([id])).get(id) ?? '…';
      return startDuel(request, { id, name }, ranked);
    },
  }),

  'duel-new': control({
    args: [],
    guards: MAY_PLAY,
    // Answering a duel that is waiting comes before sending another.
    async run(request) {
      const waiting = await request.act(openDuelToAnswer);
      return waiting ? showPicker('private', waiting) : startDuel(request, undefined, false);
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof duelControls> {}
}

export async function startDuel({ act }: Request, opponent: Member | undefined, ranked: boolean): Promise<Answer> {
  return showPicker('private', await act(draftDuel, opponent, ranked));
}

function showPicker(to: 'private' | 'here', duel: Duel, line: PickedLine = []): Answer {
  return { to, view: (t) => duelPickerView(t, duel, line), keepsToken: true };
}

async function seal(request: Request, id: string, line: PickedLine): Promise<Answer> {
  const sealing = await request.act(sealLine, id, line);
  const leaves: Render = (t) => sealedView(t, sealing.duel.terms.pool, line);
  if (sealing.kind === 'sent') return { ...showGame('public', { game: sealing.duel }), leaves };
  const game = sealing.battle;
  if (!isSameSite(request, game) || request.place.seenBy === 'caller') {
    // The outbox takes the news to a challenger on a server with the bot. Nothing can reach any other.
    const notice = game.outside && ({ code: 'duel-untold', who: game.seats[0].name! } as const);
    return { ...showGame('public', { game, notice }), leaves };
  }
  return { to: 'public', view: (t) => resultPost(t, game), game, leaves };
}
