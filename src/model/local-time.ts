import { DateTime } from 'luxon';

// Calendar sums in a server's time zone. Puzzles, weeks and seasons are on UTC, and use none of this.

export function localTime(instant: number, zone: string): DateTime {
  return DateTime.fromMillis(instant, { zone });
}

/** How many times the local date changes between two instants. */
export function localDaysBetween(from: number, to: number, zone: string): number {
  const dateOf = (instant: number): DateTime =>
    localTime(instant, zone).setZone('UTC', { keepLocalTime: true }).startOf('day');
  return dateOf(to).diff(dateOf(from), 'days').days;
}

/** The first instant later than `after` that has the weekday and the local time of `anchor`. */
export function nextWeekly(anchor: number, after: number, zone: string): number {
  const start = localTime(anchor, zone);
  let weeks = Math.floor(localDaysBetween(anchor, after, zone) / 7);
  while (start.plus({ weeks }).toMillis() <= after) weeks++;
  return start.plus({ weeks }).toMillis();
}
