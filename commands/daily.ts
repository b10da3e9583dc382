import { type Answer, type Command, type Place, showGame } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { inAllowedChannel, MAY_PLAY } from '../src/discord/guards.js';
import { openPuzzle, shareSolve } from '../src/game/modes/daily/daily.js';
import type { BattleGame } from '../src/model/game.js';
import type { Solve } from '../src/model/modes/daily.js';
import { sharedSolveView, solvedView } from '../src/views/modes/daily/solve.js';
import { slashCommand } from './options.js';

const controls = {
  puzzle: control({
    args: [],
    guards: [],
    run: async ({ act }) => showPuzzle('here', await act(openPuzzle, true)),
  }),

  share: control({
    args: [arg.date],
    guards: [inAllowedChannel],
    async run({ member, channelId, act }, date) {
      const solve = await act(shareSolve, date, channelId);
      return { place: 'public', view: (t) => sharedSolveView(t, member.name, solve) };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const dailyCommand: Command = {
  isPrivate: () => true,

  define: (t) => slashCommand('daily', t('daily-command')),

  guards: MAY_PLAY,

  run: async ({ act }) => showPuzzle('private', await act(openPuzzle, false)),

  controls,
};

function showPuzzle(place: Place, state: BattleGame | Solve): Answer {
  return 'kind' in state ? showGame(place, { game: state }) : { place, view: (t) => solvedView(t, state) };
}
