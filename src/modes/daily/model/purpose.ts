import { z } from 'zod';
import { dayAfter } from '../../../model/days.js';
import { count, day } from '../../../model/fields.js';
import { type GameList, type ModeFacts, SOLO } from '../../../model/mode-facts.js';
import { solve } from '../../../model/streak.js';

const PUZZLE_GRACE_MS = 30 * 60_000;

export const PUZZLE_LIST: GameList = { name: 'puzzles', limit: 5 };
/** Apart, so that playing earlier puzzles cannot push out today's attempt. */
export const EARLIER_PUZZLE_LIST: GameList = { name: 'earlier-puzzles', limit: 5 };

export const dailyPurpose = z.object({
  type: z.literal('daily'),
  date: day,
  stars: count,
  solve: solve.optional(),
  /** It was opened after its day, and counts for nothing. */
  earlier: z.literal(true).optional(),
});
export type DailyPurpose = z.infer<typeof dailyPurpose>;

export function dailyFacts({ date, earlier }: DailyPurpose): ModeFacts {
  return {
    paysGains: false,
    mustEnd: false,
    private: true,
    secret: { until: puzzleClosesAt(date), refusal: 'puzzle-is-secret' },
    hidesOutlook: true,
    reviewable: false,
    isRerun: earlier,
    rematch: false,
    list: earlier ? EARLIER_PUZZLE_LIST : PUZZLE_LIST,
    ...SOLO,
  };
}

/** A puzzle counts, and stays secret, until a little after its day, so that an attempt may run past midnight. */
export function puzzleClosesAt(date: string): number {
  return Date.parse(dayAfter(date)) + PUZZLE_GRACE_MS;
}

export function isPuzzleOpen(date: string, now: number): boolean {
  return now < puzzleClosesAt(date);
}

export const dailyRecord = { purpose: dailyPurpose, facts: dailyFacts, ladder: 'daily' } as const;
