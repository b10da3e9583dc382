import { rankingOf } from '../../../model/expedition/run.js';
import { lastWeekOf, weekOf } from '../../../model/expedition/weeks.js';
import { expeditionRuns } from '../../../store/tables/expedition.js';
import type { LadderRules } from '../../ladders/ladder-rules.js';

export const expeditionLadder: LadderRules = {
  periodAt: weekOf,
  previousPeriodAt: lastWeekOf,
  qualifies: ([cleared = 0]) => cleared > 0,
  async scores({ userId, reader }) {
    const { bests = {} } = (await reader.get(expeditionRuns, userId)) ?? {};
    return Object.fromEntries(Object.entries(bests).map(([week, best]) => [week, rankingOf(best)]));
  },
};
