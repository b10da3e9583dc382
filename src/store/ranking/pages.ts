import { z } from 'zod';
import type { Table } from '../store.js';

/** Higher scores come first, compared element by element; ties go by id. */
export interface Ranked {
  id: string;
  score: number[];
}

/** An entry in a leaf or, in a branch, a copy of the first entry beneath `child`. */
export interface Item extends Ranked {
  child?: { page: number; count: number };
}

/** A page of a counted B+ tree. Its items are in ranking order, and either all have a child or none has. */
export interface Page {
  items: Item[];
  /** On the root: the highest page number given out. */
  lastPage?: number;
}

export const ROOT = 0;
export const MAX_ITEMS = 64;

const positive = z.int().positive();
const item = z.object({
  id: z.string(),
  score: z.array(z.number()),
  child: z.object({ page: positive, count: positive }).optional(),
});

export const rankingPages: Table<Page> = {
  name: 'ranking',
  version: 1,
  schema: z.object({ items: z.array(item).min(1).max(MAX_ITEMS), lastPage: positive.optional() }),
};

export function pageId(board: string, page: number): string {
  return `${board}/${page}`;
}

export function compare(a: Ranked, b: Ranked): number {
  for (let index = 0; index < Math.max(a.score.length, b.score.length); index++) {
    const [mine, theirs] = [a.score[index] ?? -Infinity, b.score[index] ?? -Infinity];
    if (mine !== theirs) return mine > theirs ? -1 : 1;
  }
  return a.id === b.id ? 0 : a.id < b.id ? -1 : 1;
}

/** The index of the last item that does not come after `entry`, or -1. */
export function lastUpTo(items: Item[], entry: Ranked): number {
  return items.findLastIndex((candidate) => compare(candidate, entry) <= 0);
}

export function countEntries(items: Item[]): number {
  return items.reduce((total, { child }) => total + (child?.count ?? 1), 0);
}
