import { type GameIndex, idsIn } from '../../model/game-index.js';
import type { GameList } from '../../model/mode-facts.js';
import { gameIndexes } from '../../store/tables/game-index.js';
import type { Action } from './action.js';
import { unlessDamaged } from './damaged.js';

export async function loadGameIndex(action: Action, userId: string): Promise<GameIndex> {
  return (await action.transaction.get(gameIndexes, userId)) ?? {};
}

export async function gamesListed(action: Action, userId: string, list: GameList): Promise<string[]> {
  return idsIn(await loadGameIndex(action, userId), list);
}

export async function removeFromIndex(action: Action, userId: string, gameId: string): Promise<void> {
  const index = await unlessDamaged(action, loadGameIndex(action, userId));
  if (!index) return;
  for (const [name, ids] of Object.entries(index)) index[name] = ids.filter((id) => id !== gameId);
  if (Object.values(index).some((ids) => ids.length > 0)) action.transaction.set(gameIndexes, userId, index);
  else action.transaction.delete(gameIndexes, userId);
}
