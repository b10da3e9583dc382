import { type Answer, type Destination, showGame } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { MAY_PLAY, notBanned } from '../src/discord/routing/guards.js';
import type { Request } from '../src/discord/routing/request.js';
import { requireAudience } from '../src/game/servers/places.js';
import type { BattleGame } from '../src/model/game.js';
import type { Solve } from '../src/model/streak.js';
import { dailyDigest } from '../src/modes/daily/digest.js';
import { openPuzzle, shareSolve, unfinishedDay } from '../src/modes/daily/game/daily.js';
import { dateSuggestions, unfinishedPuzzleView } from '../src/modes/daily/views/earlier.js';
import { sharedSolveView, solvedView } from '../src/modes/daily/views/solve.js';
import { slashCommand } from './options.js';

const controls = {
  /** Start over and Try again, as they were posted before they named their day. */
  puzzle: control({
    args: [],
    guards: [notBanned],
    run: (request) => showToday(request, 'here', true),
  }),

  'puzzle-of': control({
    args: [arg.matching(/^(today|\d{4}-\d\d-\d\d)$/), arg.flag],
    guards: [notBanned],
    run: async ({ act }, day, restart) => showPuzzle('here', await act(openPuzzle, day, restart)),
  }),

  /** On a message that is not the caller's to replace. */
  'puzzle-open': control({ args: [], guards: MAY_PLAY, run: (request) => showToday(request, 'private', false) }),

  share: control({
    args: [arg.date],
    guards: MAY_PLAY,
    async run({ member, place, act }, date) {
      requireAudience({ place });
      const solve = await act(shareSolve, date, place.channelId);
      return { to: 'public', view: (t) => sharedSolveView(t, member.name, solve) };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const dailyCommand: Command = {
  help: (t) => ({ start: t('help-daily-first'), alone: t('help-daily') }),

  isPrivate: () => true,

  define: (t) =>
    slashCommand('daily', t('daily-command')).addStringOption((option) =>
      option.setName('date').setDescription(t('daily-option-date')).setAutocomplete(true).setMaxLength(100),
    ),

  guards: MAY_PLAY,

  async run(request) {
    const day = request.options.getString('date');
    if (day === null) return showToday(request, 'private', false);
    return showPuzzle('private', await request.act(openPuzzle, day, false));
  },

  autocomplete: (t, _pack, options, { now }) => dateSuggestions(t, options.getFocused(), now),

  controls,
  digest: dailyDigest,
};

async function showToday({ act }: Request, to: Destination, restart: boolean): Promise<Answer> {
  const unfinished = await act(unfinishedDay);
  if (unfinished) return { to, view: (t) => unfinishedPuzzleView(t, unfinished) };
  return showPuzzle(to, await act(openPuzzle, 'today', restart));
}

function showPuzzle(to: Destination, state: BattleGame | Solve): Answer {
  return 'kind' in state ? showGame(to, { game: state }) : { to, view: (t) => solvedView(t, state) };
}
