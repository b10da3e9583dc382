import { expect, test } from 'vitest';
import { lastWeekOf, weekEndsAt, weekOf } from '../../../src/modes/expedition/model/weeks.js';

test.each([
  ['2026-03-08T23:59:59.999Z', '2026-W10', '2026-W09', '2026-03-09'],
  ['2026-03-09T00:00:00.000Z', '2026-W11', '2026-W10', '2026-03-16'],
  ['2025-12-29T00:00:00.000Z', '2026-W01', '2025-W52', '2026-01-05'],
  ['2027-01-03T12:00:00.000Z', '2026-W53', '2026-W52', '2027-01-04'],
  ['2027-01-04T00:00:00.000Z', '2027-W01', '2026-W53', '2027-01-11'],
])('%s is in %s, which follows %s and ends as %s begins', (time, week, before, monday) => {
  const instant = Date.parse(time);
  expect([weekOf(instant), lastWeekOf(instant), weekEndsAt(week)]).toEqual([week, before, Date.parse(monday)]);
});
