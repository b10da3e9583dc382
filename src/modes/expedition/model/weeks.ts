import { days } from '../../../model/days.js';

/** An ISO week in UTC, as 2027-W01. Later weeks sort after earlier ones. */
export const WEEK = /^\d{4}-W\d\d$/;

const WEEK_MS = days(7);
const A_MONDAY = Date.UTC(1970, 0, 5);

function mondayOf(instant: number): number {
  return instant - ((instant - A_MONDAY) % WEEK_MS);
}

/** A week belongs to the year of its Thursday. */
export function weekOf(instant: number): string {
  const thursday = mondayOf(instant) + days(3);
  const year = new Date(thursday).getUTCFullYear();
  const number = Math.floor((thursday - Date.UTC(year, 0, 1)) / WEEK_MS) + 1;
  return `${year}-W${String(number).padStart(2, '0')}`;
}

export function lastWeekOf(instant: number): string {
  return weekOf(instant - WEEK_MS);
}

/** Midnight after its Sunday. 4 January is always in a year's first week. */
export function weekEndsAt(week: string): number {
  const [year, number] = week.split('-W').map(Number);
  return mondayOf(Date.UTC(year!, 0, 4)) + number! * WEEK_MS;
}

/** Some years have 53 weeks, so this goes by the calendar. */
export function weeksBetween(from: string, to: string): number {
  return (weekEndsAt(to) - weekEndsAt(from)) / WEEK_MS;
}

export function weekBefore(week: string): string {
  return lastWeekOf(weekEndsAt(week) - WEEK_MS);
}
