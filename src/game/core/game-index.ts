import { GAME_LISTS, type GameIndex } from '../../model/game-index.js';
import { gameIndexes } from '../../store/tables/game-index.js';
import { unlessDamaged } from './damaged.js';
import type { Action } from './service.js';

export async function loadGameIndex(action: Action, userId: string): Promise<GameIndex> {
  const stored = await action.transaction.get(gameIndexes, userId);
  return stored ?? { solo: [], shared: [], puzzles: [], cameos: [], sent: [], received: [] };
}

export async function removeFromIndex(action: Action, userId: string, gameId: string): Promise<void> {
  const index = await unlessDamaged(action, loadGameIndex(action, userId));
  if (!index) return;
  for (const row of GAME_LISTS) index[row] = index[row].filter((id) => id !== gameId);
  if (GAME_LISTS.some((row) => index[row].length > 0)) action.transaction.set(gameIndexes, userId, index);
  else action.transaction.delete(gameIndexes, userId);
}
