import { z } from 'zod';
import type { Table } from '../store.js';

export const MOST_OPEN_DUELS = 25;

/** By server id: the ids of its latest open duels, oldest first. Some may have closed since. */
export const openDuelLists: Table<string[]> = {
  name: 'open-duels',
  version: 1,
  schema: z.array(z.string()).max(MOST_OPEN_DUELS),
};
