import { z } from 'zod';
import { count } from '../../model/fields.js';
import type { Table } from '../store.js';

export const ACTIVITY_HOURS = 30 * 24;

/** The hours since the epoch, which are the unit of this table. */
export function hourOf(instant: number): number {
  return Math.floor(instant / 3_600_000);
}

const modeActivity = z.object({
  /** Each hour in which they finished a game, and how many count as theirs. A game of two members counts for one. */
  games: z.array(z.tuple([count, count])),
  /** Each server, and the last hour in which they finished a game there. */
  servers: z.array(z.tuple([z.string(), count])),
});

export type Activity = Record<string, z.infer<typeof modeActivity>>;

/** By user id, then by mode. A count that all players shared would make every game's end wait for one lock. */
export const activities: Table<Activity> = { name: 'activity', version: 1, schema: z.record(z.string(), modeActivity) };
