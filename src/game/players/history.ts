import { bothSides, opposite, type Side } from '../../engine/sides.js';
import { isSecret, retryTurn } from '../../model/battle.js';
import { type BattleGame, isLive, type RiskGame } from '../../model/game.js';
import { type Seat, seatOf } from '../../model/seat.js';
import { beginBattle, liveBattleOf, requireFree } from '../battle/start.js';
import { loadGameIndex } from '../core/game-index.js';
import { findIntactGame, loadGame, ownSide } from '../core/games.js';
import { Refusal } from '../core/refusal.js';
import type { PlayerAction } from '../core/service.js';

const HISTORY_LENGTH = 10;

/** The caller's latest finished games, newest first. */
export async function recentGames(action: PlayerAction): Promise<(BattleGame | RiskGame)[]> {
  await liveBattleOf(action, action.member.id);
  const { solo, shared, puzzles } = await loadGameIndex(action, action.member.id);
  const found: (BattleGame | RiskGame)[] = [];
  for (const id of [...solo, ...shared, ...puzzles].sort().reverse()) {
    const game = await findIntactGame(action, id);
    if (game && game.kind !== 'challenge' && !isLive(game) && !isSecret(game, action.now)) found.push(game);
    if (found.length === HISTORY_LENGTH) break;
  }
  return found;
}

/** A finished game, for its log or replay. Anyone who can see its buttons may read it. */
export async function finishedGame<K extends 'battle' | 'risk'>(
  action: PlayerAction,
  id: string,
  ...kinds: K[]
): Promise<Extract<BattleGame | RiskGame, { kind: K }>> {
  const game = await loadGame(action, id, ...kinds);
  if (isLive(game)) throw new Refusal('still-playing');
  if (isSecret(game, action.now)) throw new Refusal('puzzle-is-secret');
  return game as Extract<BattleGame | RiskGame, { kind: K }>;
}

export async function battleToReview(action: PlayerAction, id: string): Promise<{ game: BattleGame; side: Side }> {
  // A rematch often has the same teams, so even an old battle's review would be advice.
  if ((await liveBattleOf(action, action.member.id))?.purpose.type === 'challenge') throw new Refusal('no-advice-now');
  const game = await finishedGame(action, id, 'battle');
  return { game, side: ownSide(action, game) };
}

/** Plays on from just before `turn`. The computer repeats the opponent's choices, which is what a review assumes. */
export async function retryFrom(action: PlayerAction, id: string, turn: number): Promise<BattleGame> {
  await requireFree(action);
  const { game, side } = await battleToReview(action, id);
  const played = retryTurn(game, turn) - 1;
  const { pilot } = game.seats[opposite(side)];
  // A script may run on past the turns that were played.
  const letters = pilot?.kind === 'script' ? pilot.letters : game.choices[opposite(side)];
  const computer: Seat = { character: 'computer', pilot: { kind: 'script', letters } };
  return beginBattle(action, {
    purpose: { type: 'retry', fromTurn: played + 1 },
    seats: bothSides((seat) => (seat === side ? seatOf(action.member) : computer)),
    setup: game.setup,
    choices: bothSides((seat) => game.choices[seat].slice(0, played)),
  });
}
