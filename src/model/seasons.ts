import { dayOf } from './days.js';

/** The present season included. It bounds a standing, which holds a rating for each. */
export const SEASONS_KEPT = 37;

export const MONTH = /^\d{4}-(0[1-9]|1[0-2])$/;
/** What `/ladder` suggests for `season`. */
export const SEASON_WORDS = ['current', 'last', 'all-time'] as const;
const MONTHS_AGO = new Map(Object.entries({ current: 0, this: 0, last: 1, previous: 1 }));

/** The UTC month of an instant, as YYYY-MM. */
export function seasonOf(instant: number): string {
  return dayOf(instant).slice(0, 7);
}

export function seasonPlus(season: string, months: number): string {
  const start = new Date(season);
  return seasonOf(start.setUTCMonth(start.getUTCMonth() + months));
}

/** The latest first. */
export function keptSeasons(now: number): string[] {
  return Array.from({ length: SEASONS_KEPT }, (_, ago) => seasonPlus(seasonOf(now), -ago));
}

export function isKeptSeason(season: string, now: number): boolean {
  return season <= seasonOf(now) && season > seasonPlus(seasonOf(now), -SEASONS_KEPT);
}

export function isMonth(text: string): boolean {
  return MONTH.test(text);
}

/** The season that a player asks for by a word or a month. Undefined if it is not one that is kept. */
export function seasonCalled(text: string, now: number): string | undefined {
  const ago = MONTHS_AGO.get(text);
  const season = ago === undefined ? text : seasonPlus(seasonOf(now), -ago);
  return isMonth(season) && isKeptSeason(season, now) ? season : undefined;
}
