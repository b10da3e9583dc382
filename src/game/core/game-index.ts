import { SHELF_ROWS, type Shelf, shelves } from '../../store/tables/shelf.js';
import { unlessDamaged } from './damaged.js';
import type { Action } from './service.js';

export async function loadShelf(action: Action, userId: string): Promise<Shelf> {
  const stored = await action.transaction.get(shelves, userId);
  return stored ?? { solo: [], shared: [], puzzles: [], cameos: [], sent: [], received: [] };
}

export async function unshelve(action: Action, userId: string, gameId: string): Promise<void> {
  const shelf = await unlessDamaged(action, loadShelf(action, userId));
  if (!shelf) return;
  for (const row of SHELF_ROWS) shelf[row] = shelf[row].filter((id) => id !== gameId);
  if (SHELF_ROWS.some((row) => shelf[row].length > 0)) action.transaction.set(shelves, userId, shelf);
  else action.transaction.delete(shelves, userId);
}
