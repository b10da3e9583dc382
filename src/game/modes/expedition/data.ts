import { SCORED_ATTEMPTS } from '../../../model/expedition/run.js';
import { weekEndsAt } from '../../../model/expedition/weeks.js';
import { expeditionRuns } from '../../../store/tables/expedition.js';
import { carryUsage } from '../../core/carried-usage.js';
import { unlessDamaged } from '../../core/damaged.js';
import { type PersonalData, recordByUser } from '../../core/personal-data.js';

export const attemptsIn = (week: string): string => `expedition:${week}`;

export const expeditionData: PersonalData = {
  ...recordByUser('expeditionRun', expeditionRuns),

  async erase(action) {
    const run = await unlessDamaged(action, action.transaction.get(expeditionRuns, action.member.id));
    action.transaction.delete(expeditionRuns, action.member.id);
    if (!run) return;
    const used = Math.min(run.attempt, SCORED_ATTEMPTS);
    await carryUsage(action, attemptsIn(run.week), { used, until: weekEndsAt(run.week) });
  },
};
