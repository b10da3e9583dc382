import { search } from '../src/ai/search-thread.js';
import { type Command, type Place, showGame } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { inAllowedChannel, MAY_PLAY } from '../src/discord/guards.js';
import { forfeitBattle, makeMove, touchBattle } from '../src/game/battle/moves.js';
import { battleToReview, finishedGame, recentGames, retryFrom } from '../src/game/players/history.js';
import { Refusal } from '../src/game/core/refusal.js';
import { gameToResume } from '../src/game/players/resume.js';
import { sideOf } from '../src/model/game.js';
import { forfeitView } from '../src/views/battle/forfeit.js';
import { battleLogView, replayView } from '../src/views/battle/log.js';
import { reviewView } from '../src/views/battle/review.js';
import type { Via } from '../src/views/controls.js';
import { historyView } from '../src/views/history.js';
import { explain } from '../src/views/reasons.js';
import { riskLogView } from '../src/views/risk/log.js';
import { slashCommand } from './options.js';

const controls = {
  move: control({
    args: [arg.id, arg.number, arg.oneOf(['A', 'S', 'auto'])],
    guards: [],
    run: async ({ act }, id, turn, move) => showGame('here', await act(makeMove, id, turn, move)),
  }),

  forfeit: control({
    args: [arg.id],
    guards: [],
    async run({ act }, id) {
      const played = await act(touchBattle, id);
      return played.notice ? showGame('here', played) : { place: 'private', view: forfeitView(played.game) };
    },
  }),

  concede: control({
    args: [arg.id],
    guards: [],
    async run({ act }, id) {
      const { notice } = await act(forfeitBattle, id);
      return { place: 'here', view: { content: notice ? explain(notice) : 'You forfeited the battle.' } };
    },
  }),

  dismiss: control({
    args: [],
    guards: [],
    run: () => ({ place: 'here', view: { content: 'All right: nothing changed.' } }),
  }),

  history: control({
    args: [],
    guards: [],
    run: async ({ member, selected, act }) => ({
      place: 'here',
      view: historyView(member.id, await act(recentGames), selected[0]),
    }),
  }),

  log: control({
    args: [arg.id, arg.number, arg.via],
    guards: [],
    async run({ act }, id, page, via) {
      const game = await act((action) => finishedGame(action, id, 'battle', 'risk'));
      return {
        place: pagePlace(via),
        view: game.kind === 'risk' ? riskLogView(game, page) : battleLogView(game, page),
      };
    },
  }),

  replay: control({
    args: [arg.id, arg.number, arg.via],
    guards: [],
    async run({ member, act }, id, turn, via) {
      const game = await act((action) => finishedGame(action, id, 'battle'));
      return { place: pagePlace(via), view: replayView(game, turn, sideOf(game, member.id) !== undefined) };
    },
  }),

  review: control({
    args: [arg.id],
    guards: [],
    async run({ act }, id) {
      const { game, side } = await act(battleToReview, id);
      const review = await search('review', game.setup, game.choices, side, game.result?.winner);
      return { place: 'private', view: reviewView(game, side, review) };
    },
  }),

  retry: control({
    args: [arg.id, arg.number],
    guards: MAY_PLAY,
    run: async ({ act }, id, turn) => showGame('public', { game: await act(retryFrom, id, turn) }),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const battleCommand: Command = {
  define: () =>
    slashCommand('battle', 'Your live and recent games')
      .addSubcommand((command) => command.setName('resume').setDescription('Post your live battle again'))
      .addSubcommand((command) =>
        command.setName('history').setDescription('Your recent games, with their logs and reviews'),
      ),

  isPrivate: (options) => options.getSubcommand() === 'history',

  guards: [inAllowedChannel],

  async run({ options, member, act }) {
    if (options.getSubcommand() === 'history')
      return { place: 'private', view: historyView(member.id, await act(recentGames)) };
    const game = await act(gameToResume);
    if (!game) throw new Refusal('nothing-to-resume');
    return showGame('public', { game });
  },

  controls,
};

/** A log or replay opens in private, and then turns its pages in place. */
function pagePlace(via: Via): Place {
  return via === 'open' ? 'private' : 'here';
}
