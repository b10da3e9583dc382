import { z } from 'zod';
import type { Table } from '../store.js';

const gameIds = z.array(z.string());

/** Every stored game that names a user, oldest first. Rows are capped apart, so one kind cannot push out another. */
const shelf = z.object({
  solo: gameIds,
  shared: gameIds,
  puzzles: gameIds,
  /** Other people's practice against this user's team. */
  cameos: gameIds,
  sent: gameIds,
  received: gameIds,
});

export type Shelf = z.infer<typeof shelf>;
export type ShelfRow = keyof Shelf;
export const SHELF_ROWS: readonly ShelfRow[] = shelf.keyof().options;

/** By user id. */
export const shelves: Table<Shelf> = { name: 'shelf', version: 1, schema: shelf };
