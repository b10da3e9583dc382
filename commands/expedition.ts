import { type Answer, type Destination, showGame } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { MAY_PLAY, notBanned } from '../src/discord/routing/guards.js';
import type { Request } from '../src/discord/routing/request.js';
import { requireAudience } from '../src/game/servers/places.js';
import type { Translator } from '../src/i18n/translator.js';
import { expeditionDigest } from '../src/modes/expedition/digest.js';
import { leaveRun, leftOverRun } from '../src/modes/expedition/game/left-over.js';
import { progressOf } from '../src/modes/expedition/game/progress.js';
import {
  fight,
  giveUp,
  lookAt,
  newAttempt,
  passReward,
  pickStarters,
  shareRun,
  type Stepped,
  takeReward,
} from '../src/modes/expedition/game/steps.js';
import { pastWeek } from '../src/modes/expedition/game/weeks.js';
import type { Underway } from '../src/modes/expedition/model/run.js';
import { WEEK } from '../src/modes/expedition/model/weeks.js';
import { endView, sharedRunView } from '../src/modes/expedition/views/end.js';
import { winningLineView } from '../src/modes/expedition/views/line.js';
import { leftOverView, lobbyView } from '../src/modes/expedition/views/lobby.js';
import { rewardsView } from '../src/modes/expedition/views/rewards.js';
import { giveUpView, stageView } from '../src/modes/expedition/views/stage.js';
import { TAPS } from '../src/model/taps.js';
import type { View } from '../src/views/view.js';
import { slashCommand } from './options.js';

const week = arg.matching(WEEK);
const taps = arg.matching(TAPS);

const controls = {
  expedition: control({
    args: [arg.id],
    guards: [],
    run: async ({ act }, runId) => show('here', { here: await act(progressOf, ({ id }) => id === runId) }),
  }),

  /** On a message that is not the caller's to replace. */
  'expedition-open': control({ args: [], guards: MAY_PLAY, run: (request) => open(request, 'private', progressOf) }),

  'expedition-again': control({
    args: [],
    guards: [],
    run: (request) => open(request, 'here', newAttempt),
  }),

  'expedition-leave': control({
    args: [arg.id],
    guards: [],
    run: async ({ act }, runId) => show('here', { here: await act(leaveRun, runId) }),
  }),

  'expedition-starters': control({
    args: [week, arg.number],
    guards: MAY_PLAY,
    run: async ({ act, selected }, shown, attempt) =>
      show('here', await act(pickStarters, shown, attempt, selected.map(Number))),
  }),

  'expedition-order': control({
    args: [arg.id, arg.number, taps],
    guards: [],
    run: async ({ act }, runId, step, tapped) =>
      show('here', await act(lookAt, { runId, step }), (t, here) => stageView(t, here, tapped)),
  }),

  'expedition-fight': control({
    args: [arg.id, arg.number, taps, arg.flag],
    // It is private, and a run under way can be finished in any channel.
    guards: [notBanned],
    run: async ({ act }, runId, step, order, instant) =>
      show('here', await act(fight, { runId, step }, order, instant)),
  }),

  'expedition-recruit': control({
    args: [arg.id, arg.number, arg.number],
    guards: [],
    run: async ({ act }, runId, step, offer) =>
      show('here', await act(lookAt, { runId, step }), (t, here) => runView(t, here, offer)),
  }),

  'expedition-take': control({
    args: [arg.id, arg.number, arg.number, arg.number],
    guards: [],
    run: async ({ act }, runId, step, offer, replacing) =>
      show('here', await act(takeReward, { runId, step }, offer, replacing)),
  }),

  'expedition-pass': control({
    args: [arg.id, arg.number],
    guards: [],
    run: async ({ act }, runId, step) => show('here', await act(passReward, { runId, step })),
  }),

  'expedition-quit': control({
    args: [arg.id, arg.number, arg.flag],
    guards: [],
    async run({ act }, runId, step, isSure) {
      const mark = { runId, step };
      return isSure ? show('here', await act(giveUp, mark)) : show('here', await act(lookAt, mark), giveUpView);
    },
  }),

  'expedition-share': control({
    args: [arg.id],
    guards: MAY_PLAY,
    async run({ member, place, act }, runId) {
      requireAudience({ place });
      const ended = await act(shareRun, runId, place.channelId);
      return { to: 'public', view: (t) => sharedRunView(t, member.name, ended) };
    },
  }),

  'expedition-line': control({
    args: [week, arg.number, arg.via],
    guards: [],
    async run({ act }, shown, page, via) {
      const expedition = await act(pastWeek, shown);
      return { to: via === 'open' ? 'private' : 'here', view: (t) => winningLineView(t, shown, expedition, page) };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const expeditionCommand: Command = {
  help: (t) => ({ alone: t('help-expedition') }),

  isPrivate: () => true,

  define: (t) => slashCommand('expedition', t('expedition-command')),

  guards: MAY_PLAY,

  run: (request) => open(request, 'private', progressOf),

  controls,
  digest: expeditionDigest,
};

async function open({ act }: Request, to: Destination, find: typeof newAttempt): Promise<Answer> {
  const leftOver = await act(leftOverRun);
  return leftOver ? { to, view: (t) => leftOverView(t, leftOver) } : show(to, { here: await act(find) });
}

/** `asked` draws a run that is still where the click expected it. */
function show(
  to: Destination,
  { here, notice }: Stepped,
  asked: (t: Translator, here: Underway) => View = runView,
): Answer {
  if (here.at === 'battle') return showGame(to, { game: here.game, notice });
  return {
    to,
    notice,
    view: (t) => (here.at === 'lobby' ? lobbyView(t, here) : (notice ? runView : asked)(t, here)),
  };
}

function runView(t: Translator, here: Underway, offer?: number): View {
  if (here.run.outcome) return endView(t, here);
  return here.run.choosing ? rewardsView(t, here, offer) : stageView(t, here);
}
