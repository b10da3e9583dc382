import { z } from 'zod';
import { chart, chartText, contender, contenderText } from '../../../model/compact.js';
import { count, format, letters, pairOf, rules } from '../../../model/fields.js';
import type { Table } from '../../../store/store.js';

const setPuzzle = z.object({
  setup: format.extend({ rules, chart, sides: pairOf(contender) }),
  opponent: letters.min(1),
  stars: count,
});
export type SetPuzzle = z.infer<typeof setPuzzle>;

/** By date. A day's puzzle is written once, and never changed. */
export const dailyPuzzles: Table<SetPuzzle> = {
  name: 'daily-puzzle',
  version: 1,
  schema: setPuzzle,
  toStored: ({ setup, opponent, stars }) => ({
    setup: { ...setup, chart: chartText(setup.chart), sides: setup.sides.map(contenderText) },
    opponent,
    stars,
  }),
};
