import type { Side } from '../../engine/sides.js';
import { isPrivate, playedAt, secretOf } from '../../model/battle.js';
import { type BattleGame, isLive, type RiskGame, sideOf } from '../../model/game.js';
import { idsBesides, idsIn, LISTS } from '../../model/game-index.js';
import { PLAYED_DUELS } from '../../model/mode-facts.js';
import type { Review } from '../../model/review.js';
import { factsOf } from '../../modes/records.js';
import { blockingBattleOf, liveBattlesOf } from '../battle/live.js';
import type { PlayerAction } from '../core/action.js';
import { loadGameIndex } from '../core/game-index.js';
import { findIntactGame, loadGame, ownSide } from '../core/games.js';
import { modeOf } from '../core/mode.js';
import { Refusal } from '../core/refusal.js';
import { completeOdds } from '../risk/odds.js';

const HISTORY_LENGTH = 10;

/** The caller's latest finished games, newest first. They are for the caller's eyes only, since some may be secret. */
export async function recentGames(action: PlayerAction): Promise<{ games: (BattleGame | RiskGame)[]; now: number }> {
  await liveBattlesOf(action, action.member.id);
  const index = await loadGameIndex(action, action.member.id);
  const found = [
    ...(await firstFinished(action, idsBesides(index, LISTS.lent, LISTS.sent, LISTS.received, PLAYED_DUELS))),
    ...(await firstFinished(action, idsIn(index, PLAYED_DUELS).toReversed())),
  ];
  const games = found.sort((one, other) => playedAt(other) - playedAt(one)).slice(0, HISTORY_LENGTH);
  return { games, now: action.now };
}

async function firstFinished(action: PlayerAction, ids: string[]): Promise<(BattleGame | RiskGame)[]> {
  const found: (BattleGame | RiskGame)[] = [];
  for (const id of ids) {
    const game = await findIntactGame(action, id);
    if (game && game.kind !== 'challenge' && !isLive(game)) found.push(game);
    if (found.length === HISTORY_LENGTH) break;
  }
  return found;
}

/** A game, live or not, for whoever can see its message. */
export async function gameOnShow(action: PlayerAction, id: string): Promise<BattleGame | RiskGame> {
  const game = await loadGame(action, id, 'battle', 'risk');
  const isHidden = isPrivate(game) || secretOf(game, action.now) !== undefined;
  if (isHidden && sideOf(game, action.member.id) === undefined) throw new Refusal('spectator');
  return game;
}

/** A finished game, for its log or replay. Anyone who can see its buttons may read it. */
export async function finishedGame<K extends 'battle' | 'risk'>(
  action: PlayerAction,
  id: string,
  ...kinds: K[]
): Promise<Extract<BattleGame | RiskGame, { kind: K }>> {
  const game = await loadGame(action, id, ...kinds);
  if (isLive(game)) throw new Refusal('still-playing');
  const secret = secretOf(game, action.now);
  if (secret && !(secret.playersMayRead && sideOf(game, action.member.id) !== undefined))
    throw new Refusal(secret.refusal);
  return game as Extract<BattleGame | RiskGame, { kind: K }>;
}

export async function gameToLog(action: PlayerAction, id: string): Promise<BattleGame | RiskGame> {
  const game = await finishedGame(action, id, 'battle', 'risk');
  if (game.kind === 'risk') completeOdds(action, game);
  return game;
}

export async function battleToReview(action: PlayerAction, id: string): Promise<{ game: BattleGame; side: Side }> {
  // A rematch often has the same teams, so even an old battle's review would be advice.
  if (await blockingBattleOf(action, action.member.id)) throw new Refusal('no-advice-now');
  const game = await finishedGame(action, id, 'battle');
  return { game, side: ownSide(action, game) };
}

export async function reviewOf(
  action: PlayerAction,
  id: string,
): Promise<{ game: BattleGame; side: Side; review: Review; mayRetry: boolean }> {
  const { game, side } = await battleToReview(action, id);
  const review = action.search('review', game.setup, game.choices, side, game.result?.winner);
  if (game.result?.winner !== side && (await modeOf(action, game).withholdsAdvice?.(action, game)))
    review.advice = { kind: 'withheld' };
  return { game, side, review, mayRetry: mayRetry(action, game) };
}

export function mayRetry({ member, now }: PlayerAction, game: BattleGame): boolean {
  return sideOf(game, member.id) !== undefined && !secretOf(game, now) && !factsOf(game.purpose).neverRetried;
}
