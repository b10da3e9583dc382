import type { LineMode } from '../../../engine/rules.js';
import { dayOf, days } from '../../../model/days.js';
import { SEASONS_KEPT, seasonOf, seasonPlus } from '../../../model/seasons.js';
import type { Career } from './records.js';

// Time is credited by the millisecond, so a gym gives the same in all however often it changes hands, and at any hour.

type Tally = Career['seasons'][string];

/** Even no time at all gives a place on the ladder, so that a new holder finds their name there. */
export function creditTime(career: Career, from: number, to: number): void {
  tallyOf(career, from);
  for (let at = from; at < to; at = seasonEnd(at)) tallyOf(career, at).heldMs += Math.min(to, seasonEnd(at)) - at;
}

/** Only one gym's defences count in a day, or a holder could move from gym to gym for a friend's three tries. */
export function creditDefence(career: Career, gym: LineMode, now: number): void {
  const day = dayOf(now);
  if (career.defended?.day !== day) career.defended = { day, gym };
  if (career.defended.gym === gym) tallyOf(career, now).defences++;
}

/** When holding on from `now` completes another day on the ladder, or begins another season. */
export function nextScoreAt(career: Career, now: number): number {
  const heldMs = career.seasons[seasonOf(now)]?.heldMs ?? 0;
  return Math.min(now + days(1) - (heldMs % days(1)), seasonEnd(now));
}

export function wholeDays(ms: number): number {
  return Math.max(0, Math.floor(ms / days(1)));
}

export function triedOn(day: string, career: Career | undefined): LineMode[] {
  return career?.tried.day === day ? career.tried.gyms : [];
}

function seasonEnd(at: number): number {
  return Date.parse(seasonPlus(seasonOf(at), 1));
}

function tallyOf({ seasons }: Career, at: number): Tally {
  const season = seasonOf(at);
  for (const old of Object.keys(seasons)) if (old <= seasonPlus(season, -SEASONS_KEPT)) delete seasons[old];
  return (seasons[season] ??= { heldMs: 0, defences: 0 });
}
