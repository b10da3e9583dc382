import { type Answer, type Command, type Place, showGame } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { MAY_PLAY, notBanned } from '../src/discord/guards.js';
import { openPuzzle, shareSolve, unfinishedDay } from '../src/game/modes/daily/daily.js';
import type { BattleGame } from '../src/model/game.js';
import type { Solve } from '../src/model/modes/daily.js';
import { dateSuggestions, unfinishedView } from '../src/views/modes/daily/earlier.js';
import { sharedSolveView, solvedView } from '../src/views/modes/daily/solve.js';
import { slashCommand } from './options.js';

const controls = {
  puzzle: control({
    args: [],
    guards: [notBanned],
    run: async ({ act }) => showPuzzle('here', await act(openPuzzle, 'today', true)),
  }),

  'puzzle-of': control({
    args: [arg.matching(/^(today|\d{4}-\d\d-\d\d)$/), arg.flag],
    guards: [notBanned],
    run: async ({ act }, day, restart) => showPuzzle('here', await act(openPuzzle, day, restart)),
  }),

  share: control({
    args: [arg.date],
    guards: MAY_PLAY,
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

  define: (t) =>
    slashCommand('daily', t('daily-command')).addStringOption((option) =>
      option.setName('date').setDescription(t('daily-option-date')).setAutocomplete(true).setMaxLength(100),
    ),

  guards: MAY_PLAY,

  async run({ options, act }) {
    const day = options.getString('date');
    const unfinished = day === null && (await act(unfinishedDay));
    if (unfinished) return { place: 'private', view: (t) => unfinishedView(t, unfinished) };
    return showPuzzle('private', await act(openPuzzle, day ?? 'today', false));
  },

  autocomplete: (t, _pack, options, { now }) => dateSuggestions(t, options.getFocused(), now),

  controls,
};

function showPuzzle(place: Place, state: BattleGame | Solve): Answer {
  return 'kind' in state ? showGame(place, { game: state }) : { place, view: (t) => solvedView(t, state) };
}
