const DAY_MS = 86_400_000;
const PUZZLE_GRACE_MS = 30 * 60_000;

/** The UTC day of an instant, as YYYY-MM-DD. */
export function dayOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}

export function dayAfter(day: string): string {
  return dayOf(Date.parse(day) + DAY_MS);
}

export function days(count: number): number {
  return count * DAY_MS;
}

/** A puzzle counts, and stays secret, until a little after its day, so that an attempt may run past midnight. */
export function isPuzzleOpen(date: string, now: number): boolean {
  return now < Date.parse(dayAfter(date)) + PUZZLE_GRACE_MS;
}
