import { type BattleGame, games, type RiskGame } from '../../store/tables/game.js';
import { type ShelfRow, shelves } from '../../store/tables/shelf.js';
import { concede, deleteGame } from './endings.js';
import { findIntactGame, isLive, playerIn, saveGame, sideOf } from './games.js';
import type { Action } from './service.js';
import { loadShelf, unshelve } from './game-index.js';
import { joinServer } from '../ladders/standings.js';
import { editTrainer, loadTrainer } from '../players/trainers.js';

// A game names a user only while it is on their shelf. That bounds storage by players, and lets erasure skip any scan.

export const SHELF_LIMITS: Record<ShelfRow, number> = {
  solo: 30,
  shared: 50,
  puzzles: 5,
  cameos: 20,
  sent: 10,
  received: 25,
};

const FORMER_TRAINER = 'A former trainer';

/** Shelves a new game for everyone it names, and puts its players on the server's ladders. */
export async function enrol(action: Action, game: BattleGame | RiskGame): Promise<void> {
  const isPuzzle = game.kind === 'battle' && game.purpose.type === 'daily';
  const row = isPuzzle ? 'puzzles' : game.seats.every(playerIn) ? 'shared' : 'solo';
  for (const seat of game.seats) {
    const member = playerIn(seat);
    if (member) {
      await joinServer(action, game.serverId, member, await editTrainer(action, member.id));
      await shelve(action, member.id, row, game.id);
    } else if (seat.userId !== undefined && sideOf(game, seat.userId) === undefined) {
      await shelve(action, seat.userId, 'cameos', game.id);
    }
  }
}

export async function shelve(action: Action, userId: string, row: ShelfRow, gameId: string): Promise<void> {
  const shelf = await loadShelf(action, userId);
  shelf[row].push(gameId);
  action.transaction.set(shelves, userId, shelf);
  if (shelf[row].length <= SHELF_LIMITS[row]) return;
  const { liveBattle } = await loadTrainer(action, userId);
  const older = shelf[row].filter((id) => id !== liveBattle && id !== gameId);
  await withdraw(action, userId, await leastMissed(action, older));
}

/** The oldest game with no clock running. One under way is given up only when the row holds nothing else. */
async function leastMissed(action: Action, gameIds: string[]): Promise<string> {
  for (const id of gameIds) if ((await findIntactGame(action, id))?.deadline === undefined) return id;
  return gameIds[0]!;
}

/** Takes a user out of a game, forfeiting it if it is live. The other player keeps it, without the name. */
export async function withdraw(action: Action, userId: string, gameId: string): Promise<void> {
  await unshelve(action, userId, gameId);
  const game = await findIntactGame(action, gameId);
  if (!game) return;
  const side = sideOf(game, userId);
  if (side !== undefined && isLive(game) && game.deadline !== undefined) await concede(action, game, side);
  for (const seat of game.seats) {
    if (seat.userId !== userId) continue;
    seat.name = FORMER_TRAINER;
    delete seat.userId;
  }
  if (game.kind === 'challenge' || !game.seats.some(playerIn)) await deleteGame(action, game);
  // Practice against this user's team goes on, and its message must lose the name too.
  else if (isLive(game)) saveGame(action, game);
  else action.transaction.set(games, gameId, game);
}
