import type { PersonalData } from '../../../game/core/action.js';
import { carryUsage } from '../../../game/core/carried-usage.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { recordByUser } from '../../../game/core/personal-data.js';
import { SCORED_ATTEMPTS } from '../model/run.js';
import { weekEndsAt } from '../model/weeks.js';
import { expeditionRuns } from '../store/tables.js';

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
