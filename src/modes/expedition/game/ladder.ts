import type { LadderRules } from '../../../game/ladders/ladder-rules.js';
import { rankingOf } from '../model/run.js';
import { lastWeekOf, weekOf } from '../model/weeks.js';
import { expeditionRuns } from '../store/tables.js';

export const expeditionLadder: LadderRules = {
  periodAt: weekOf,
  previousPeriodAt: lastWeekOf,
  isOnProfile: true,
  qualifies: ([cleared = 0]) => cleared > 0,
  async scores({ userId, reader }) {
    const { bests = {} } = (await reader.get(expeditionRuns, userId)) ?? {};
    return Object.fromEntries(Object.entries(bests).map(([week, best]) => [week, rankingOf(best)]));
  },
};
