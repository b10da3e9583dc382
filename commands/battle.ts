import { type Answer, type Destination, showGame } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { inAllowedChannel, MAY_PLAY } from '../src/discord/routing/guards.js';
import type { Request } from '../src/discord/routing/request.js';
import { forfeitBattle, makeMove, touchBattle } from '../src/game/battle/moves.js';
import { Refusal } from '../src/game/core/refusal.js';
import { finishedGame, gameOnShow, gameToLog, mayRetry, recentGames, reviewOf } from '../src/game/players/history.js';
import { gamesToResume, requireMayShow, resumeGame } from '../src/game/players/resume.js';
import { isPrivate } from '../src/model/battle.js';
import type { Game } from '../src/model/game.js';
import { retryFrom } from '../src/modes/retry/game/retry.js';
import { battleDetailsView } from '../src/views/battle/details.js';
import { forfeitView } from '../src/views/battle/forfeit.js';
import { battleLogView, replayView } from '../src/views/battle/log.js';
import { reviewView } from '../src/views/battle/review.js';
import { controlId, type Via } from '../src/views/controls.js';
import { historyView } from '../src/views/players/history.js';
import { resumeView } from '../src/views/players/resume.js';
import { refusalView } from '../src/views/reasons.js';
import { riskDetailsView } from '../src/views/risk/details.js';
import { riskLogView } from '../src/views/risk/log.js';
import { say } from '../src/views/view.js';
import { slashCommand } from './options.js';
import { showStarted } from './started.js';

const controls = {
  move: control({
    args: [arg.id, arg.number, arg.oneOf(['A', 'S', 'auto', 'skip'])],
    guards: [],
    run: async ({ act }, id, turn, move) => showGame('here', await act(makeMove, id, turn, move)),
  }),

  details: control({
    args: [arg.id],
    guards: [],
    async run({ act }, id) {
      const game = await act(gameOnShow, id);
      return {
        to: 'private',
        view: (t) => (game.kind === 'risk' ? riskDetailsView(t, game) : battleDetailsView(t, game)),
      };
    },
  }),

  forfeit: control({
    args: [arg.id],
    guards: [],
    async run({ act }, id) {
      const played = await act(touchBattle, id);
      return played.notice ? showGame('here', played) : { to: 'private', view: (t) => forfeitView(t, played.game) };
    },
  }),

  concede: control({
    args: [arg.id],
    guards: [],
    async run({ act }, id) {
      const { game, notice } = await act(forfeitBattle, id);
      // A private game's own message may be out of reach by now, so it goes on from this one.
      if (isPrivate(game)) return showGame('here', { game, notice });
      return { to: 'here', view: notice ? (t) => refusalView(t, notice) : say('forfeit-done') };
    },
  }),

  dismiss: control({
    args: [],
    guards: [],
    run: () => ({ to: 'here', view: say('nothing-changed') }),
  }),

  history: control({
    args: [],
    guards: [],
    run: (request) => showHistory(request, 'here', request.selected[0]),
  }),

  log: control({
    args: [arg.id, arg.number, arg.via],
    guards: [],
    async run({ act }, id, page, via) {
      const game = await act(gameToLog, id);
      return {
        to: pagePlace(via),
        view: (t) => (game.kind === 'risk' ? riskLogView(t, game, page) : battleLogView(t, game, page)),
      };
    },
  }),

  replay: control({
    args: [arg.id, arg.number, arg.via],
    guards: [],
    async run({ act }, id, turn, via) {
      const { game, offersRetry } = await act(async (action) => {
        const game = await finishedGame(action, id, 'battle');
        return { game, offersRetry: mayRetry(action, game) };
      });
      return { to: pagePlace(via), view: (t) => replayView(t, game, turn, offersRetry) };
    },
  }),

  review: control({
    args: [arg.id],
    guards: [],
    async run({ act }, id) {
      const { game, side, review, mayRetry: offersRetry } = await act(reviewOf, id);
      return { to: 'private', view: (t) => reviewView(t, game, side, review, offersRetry) };
    },
  }),

  retry: control({
    args: [arg.id, arg.number],
    guards: MAY_PLAY,
    run: (request, id, turn) => retry(request, id, turn),
  }),

  'retry-instead': control({
    args: [arg.id, arg.number, arg.id],
    guards: MAY_PLAY,
    run: retry,
  }),

  resume: control({
    args: [arg.id],
    guards: [inAllowedChannel],
    run: async (request, id) => showAgain(request, await request.act(resumeGame, id)),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const battleCommand: Command = {
  help: (t) => ({ trainer: t('help-battle') }),

  define: (t) =>
    slashCommand('battle', t('battle-command'))
      .addSubcommand((command) => command.setName('resume').setDescription(t('battle-command-resume')))
      .addSubcommand((command) => command.setName('history').setDescription(t('battle-command-history'))),

  isPrivate: (options) => options.getSubcommand() === 'history',

  guards: [inAllowedChannel],

  async run(request) {
    if (request.options.getSubcommand() === 'history') return showHistory(request, 'private');
    const games = await request.act(gamesToResume);
    if (!games[0]) throw new Refusal('nothing-to-resume');
    if (games.length === 1) return showAgain(request, games[0]);
    return { to: 'private', view: (t) => resumeView(t, request.member.id, games) };
  },

  controls,
};

async function retry({ act }: Request, id: string, turn: number, replacing?: string): Promise<Answer> {
  return showStarted(await act(retryFrom, id, turn, replacing), (live) => controlId('retry-instead', id, turn, live));
}

async function showAgain({ act }: Request, game: Game): Promise<Answer> {
  await act(requireMayShow, game);
  return showGame(isPrivate(game) ? 'private' : 'public', { game });
}

async function showHistory({ member, act }: Request, to: Destination, selectedId?: string): Promise<Answer> {
  const history = await act(recentGames);
  return { to, view: (t) => historyView(t, member.id, history, selectedId) };
}

/** A log or replay opens in private, and then turns its pages in place. */
function pagePlace(via: Via): Destination {
  return via === 'open' ? 'private' : 'here';
}
