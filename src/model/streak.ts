import { z } from 'zod';
import { dayAfter } from './days.js';
import { count, day } from './fields.js';

/** A day's puzzle as a trainer solved it. */
export const solve = z.object({ date: day, stars: count, attempts: count, streak: count });
export type Solve = z.infer<typeof solve>;

/** A streak lasts until the end of the day after its latest solve. */
export function streakOn(day: string, { daily: { solved } }: { daily: { solved?: Solve } }): number {
  return solved && day <= dayAfter(solved.date) ? solved.streak : 0;
}
