import { type Answer, type Command, type Place, showGame } from '../src/discord/command.js';
import { openPuzzle, shareSolve } from '../src/game/modes/daily/daily.js';
import type { BattleGame } from '../src/model/game.js';
import type { Solve } from '../src/model/modes/daily.js';
import { sharedSolveView, solvedView } from '../src/views/daily.js';
import { slashCommand } from './options.js';

export const dailyCommand: Command = {
  isPrivate: () => true,

  define: () => slashCommand('daily', "Today's battle puzzle, the same for everyone"),

  run: async ({ act }) => showPuzzle('private', await act(openPuzzle, false)),

  controls: {
    puzzle: async ({ act }) => showPuzzle('here', await act(openPuzzle, true)),
    share: async ({ member, channelId, act }, date) => ({
      place: 'public',
      view: sharedSolveView(member.name, await act(shareSolve, date, channelId)),
    }),
  },
};

function showPuzzle(place: Place, state: BattleGame | Solve): Answer {
  return 'kind' in state ? showGame(place, { game: state }) : { place, view: solvedView(state) };
}
