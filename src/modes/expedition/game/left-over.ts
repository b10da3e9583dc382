import { liveBattleIn } from '../../../game/battle/live.js';
import { concedeBattle } from '../../../game/battle/play.js';
import type { PlayerAction } from '../../../game/core/action.js';
import type { Run } from '../model/records.js';
import type { Progress } from '../model/run.js';
import { weekOf } from '../model/weeks.js';
import { expeditionRuns } from '../store/tables.js';
import { loadRun } from './progress.js';
import { endRun } from './results.js';
import { newAttempt } from './steps.js';
import { findWeek } from './weeks.js';

/** The caller's unfinished run, if it is from an earlier week and can still be played. */
export async function leftOverRun(action: PlayerAction): Promise<Run | undefined> {
  const run = await loadRun(action);
  return run && !run.outcome && run.week < weekOf(action.now) && (await findWeek(action, run.week)) ? run : undefined;
}

/** Ends that run, and any battle in it, to make way for this week's starters. */
export async function leaveRun(action: PlayerAction, runId: string): Promise<Progress> {
  const run = await leftOverRun(action);
  if (run?.id === runId) {
    action.transaction.set(expeditionRuns, action.member.id, run);
    await endRun(action, action.member.id, run);
    const battle = await liveBattleIn(action, 'expedition');
    if (battle) await concedeBattle(action, battle, 0);
  }
  return newAttempt(action);
}
