import { liveBattleIn } from '../../../game/battle/live.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { usedBeforeErasure } from '../../../game/core/carried-usage.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { Refusal } from '../../../game/core/refusal.js';
import { standingId } from '../../../game/ladders/boards.js';
import { loadTrainer } from '../../../game/players/trainers.js';
import { withShinies } from '../../../model/collection/shinies.js';
import { isUnlistedByBan } from '../../../model/standing.js';
import { standings } from '../../../store/tables/ladder.js';
import type { Run } from '../model/records.js';
import type { Expedition } from '../model/rules.js';
import { type Lobby, nextAttempt, type Progress, type Trip, type Underway } from '../model/run.js';
import { lastWeekOf, weekOf } from '../model/weeks.js';
import { expeditionRuns } from '../store/tables.js';
import { attemptsIn } from './data.js';
import { ensureWeek, findWeek } from './weeks.js';

export function loadRun(action: PlayerAction): Promise<Run | undefined> {
  return action.transaction.get(expeditionRuns, action.member.id);
}

/** The caller's run as it stands, or else the starters. One that has ended is shown if `showsEnd` says so. */
export async function progressOf(
  action: PlayerAction,
  showsEnd = (run: Run): boolean => run.week >= weekOf(action.now),
): Promise<Progress> {
  const game = await liveBattleIn(action, 'expedition');
  if (game) return { at: 'battle', game };
  const run = await loadRun(action);
  const expedition = run && (!run.outcome || showsEnd(run)) && (await findWeek(action, run.week));
  return run && expedition ? underway(action, run, expedition) : lobby(action, run);
}

async function underway(action: PlayerAction, run: Run, expedition: Expedition): Promise<Underway> {
  const party = withShinies(await loadTrainer(action, action.member.id), run.party);
  const trip = await tripOf(action, run.week, expedition);
  return { at: 'run', run: { ...run, party }, isListedHere: await isListedHere(action), ...trip };
}

async function isListedHere(action: PlayerAction): Promise<boolean> {
  const { serverId, member, unlocked, now } = action;
  const standing = serverId && (await unlessDamaged(action, unlocked.get(standings, standingId(serverId, member.id))));
  return standing ? !standing.hidden && !isUnlistedByBan(standing, now) : false;
}

async function lobby(action: PlayerAction, latest: Run | undefined): Promise<Lobby> {
  // A process whose clock is behind must not take a player back a week, which would start their count afresh.
  const week = latest && latest.week > weekOf(action.now) ? latest.week : weekOf(action.now);
  const expedition = await ensureWeek(action, week);
  if (!expedition) throw new Refusal('no-expedition');
  const trip = await tripOf(action, week, expedition);
  const carried = await usedBeforeErasure(action, action.member.id, attemptsIn(week));
  const attempt = Math.max(nextAttempt(latest, week), carried + 1);
  return { at: 'lobby', attempt, best: latest?.bests[week], ...trip };
}

async function tripOf(action: PlayerAction, week: string, { twist, route }: Expedition): Promise<Trip> {
  const lastWeek = lastWeekOf(action.now);
  const isKept = await unlessDamaged(action, findWeek(action, lastWeek));
  return { week, twist, route, now: action.now, lastWeek: isKept && lastWeek };
}
