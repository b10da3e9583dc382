import { Refusal } from '../../../game/core/refusal.js';
import { dayOf, days } from '../../../model/days.js';
import { day } from '../../../model/fields.js';
import { labelReadings } from '../../../pack/spelling.js';

/** A day as it was typed, picked or pasted from a suggestion. */
export function readDate(text: string, now: number): string {
  const yesterday = dayOf(now - days(1));
  const typed = labelReadings(text).at(-1)!.trim().toLowerCase();
  if (typed === 'today') return dayOf(now);
  if (typed === 'yesterday') return yesterday;
  const parts = typed.split(/[-/.]/).map((part) => part.padStart(2, '0'));
  const date = day.safeParse(parts.join('-')).data;
  if (!date) throw new Refusal({ code: 'unknown-date', example: yesterday });
  return date;
}
