import { SIDES } from '../../engine/sides.js';
import { mustEnd } from '../../model/battle.js';
import { type BattleGame, type Game, isLive, type RiskGame, sideOf } from '../../model/game.js';
import { idsIn, listOf, LISTS } from '../../model/game-index.js';
import type { GameList } from '../../model/mode-facts.js';
import { playerIn } from '../../model/seat.js';
import { games } from '../../store/tables/game.js';
import { gameIndexes } from '../../store/tables/game-index.js';
import { joinServer } from '../ladders/standings.js';
import { editTrainer } from '../players/trainers.js';
import type { Action } from './action.js';
import { concede, deleteGame } from './endings.js';
import { loadGameIndex, removeFromIndex } from './game-index.js';
import { findIntactGame, saveGame } from './games.js';

// A game names a user only while it is in their index. That bounds storage by players, and lets erasure act at once.

/** Indexes a new game for everyone it names, and puts its players on the server's ladders. */
export async function registerGame(action: Action, game: BattleGame | RiskGame): Promise<void> {
  const list = listOf(game);
  for (const seat of game.seats) {
    const member = playerIn(seat);
    if (member) {
      await joinServer(action, game.serverId, member, await editTrainer(action, member.id));
      await addToIndex(action, member.id, list, game.id);
    } else if (seat.userId !== undefined && sideOf(game, seat.userId) === undefined) {
      await addToIndex(action, seat.userId, LISTS.lent, game.id);
    }
  }
}

export async function addToIndex(action: Action, userId: string, list: GameList, gameId: string): Promise<void> {
  const index = await loadGameIndex(action, userId);
  const older = idsIn(index, list);
  index[list.name] = [...older, gameId];
  action.transaction.set(gameIndexes, userId, index);
  if (older.length >= list.limit) await withdraw(action, userId, await leastMissed(action, older));
}

/** The oldest game that nobody has to finish. One under way is given up only when the list holds nothing else. */
async function leastMissed(action: Action, gameIds: string[]): Promise<string> {
  for (const id of gameIds) {
    const game = await findIntactGame(action, id);
    if (!game || !mustEnd(game)) return id;
  }
  return gameIds[0]!;
}

/** Takes a user out of a game, forfeiting it if it is live. The other player keeps it, without the name. */
export async function withdraw(action: Action, userId: string, gameId: string): Promise<void> {
  await removeFromIndex(action, userId, gameId);
  const game = await findIntactGame(action, gameId);
  if (!game) return;
  const side = sideOf(game, userId);
  if (side !== undefined && mustEnd(game)) await concede(action, game, side);
  unseat(game, userId);
  await saveOrDelete(action, game);
}

/** For a game that an erasure missed. The name goes before the forfeit, which would otherwise start a new trainer. */
export async function withdrawErased(action: Action, userId: string, game: Game): Promise<void> {
  const side = sideOf(game, userId);
  unseat(game, userId);
  if (side !== undefined && mustEnd(game)) await concede(action, game, side);
  await saveOrDelete(action, game);
}

function unseat(game: Game, userId: string): void {
  for (const side of SIDES) {
    const seat = game.seats[side];
    if (seat.userId === userId) game.seats[side] = { character: 'former-trainer', ai: seat.ai };
  }
}

async function saveOrDelete(action: Action, game: Game): Promise<void> {
  if (game.kind === 'challenge' || !game.seats.some(playerIn)) await deleteGame(action, game);
  // Practice against this user's team goes on, and its message must lose the name too.
  else if (isLive(game)) saveGame(action, game);
  else action.transaction.set(games, game.id, game);
}
