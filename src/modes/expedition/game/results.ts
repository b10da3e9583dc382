import type { Battle } from '../../../engine/battle.js';
import type { Action } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { publishEverywhere } from '../../../game/ladders/standings.js';
import { editTrainer } from '../../../game/players/trainers.js';
import type { BattleOf } from '../../../model/battle.js';
import { rewardExpedition } from '../model/badges.js';
import type { Run } from '../model/records.js';
import { afterBattle, hasEnded } from '../model/rules.js';
import { isBetter, outcomeOf } from '../model/run.js';
import { expeditionRuns } from '../store/tables.js';
import { findWeek } from './weeks.js';

/** This week's for the ladder, and the one before for its last week's best. */
const BESTS_KEPT = 2;

export async function recordStage(
  action: Action,
  userId: string,
  { id, purpose }: BattleOf<'expedition'>,
  battle: Battle,
): Promise<void> {
  const run = await unlessDamaged(action, action.transaction.get(expeditionRuns, userId));
  // A battle that was unreadable for a while may have been left behind by its run.
  if (run?.latestBattle !== id || run.outcome) return;
  const expedition = await unlessDamaged(action, findWeek(action, run.week));
  if (!expedition) return;
  const { cleared } = run.party;
  run.party = afterBattle(expedition.route, run.party, battle);
  run.step++;
  run.choosing = run.party.cleared > cleared;
  if (!run.choosing) run.falls.push(cleared);
  purpose.lives = run.party.lives;
  action.transaction.set(expeditionRuns, userId, run);
  if (hasEnded(expedition.route, run.party)) await endRun(action, userId, run);
}

/** Closes a run that is about to be saved, and pays what it earned. */
export async function endRun(action: Action, userId: string, run: Run): Promise<void> {
  run.outcome = outcomeOf(run, action.now);
  run.choosing = false;
  if (run.outcome !== 'scored') return;
  const { week, party, falls, bests } = run;
  const { cleared, lives, turns } = party;
  rewardExpedition(await editTrainer(action, userId), { week, stagesCleared: cleared, livesLost: falls.length });
  if (bests[week] && !isBetter(party, bests[week])) return;
  run.bests = Object.fromEntries(Object.entries({ ...bests, [week]: { cleared, lives, turns } }).slice(-BESTS_KEPT));
  await publishEverywhere(action, userId);
}
