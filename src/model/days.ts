const DAY_MS = 86_400_000;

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
