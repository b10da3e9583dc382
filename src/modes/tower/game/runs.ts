import { seededRandom } from '../../../engine/random.js';
import { battleRules } from '../../../engine/rules.js';
import { ENEMIES_TO_ADVANCE, isTowerOver, startTower } from '../../../engine/tower.js';
import { liveBattleIn } from '../../../game/battle/live.js';
import { concedeBattle } from '../../../game/battle/play.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { newGameId } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { joinServer } from '../../../game/ladders/standings.js';
import { readyTeam } from '../../../game/players/teams.js';
import { contenderOf, editTrainer, loadTrainer } from '../../../game/players/trainers.js';
import type { TowerProgress } from '../model/progress.js';
import type { TowerRun } from '../model/purpose.js';
import { towerRuns } from '../store/tables.js';
import { highestOpenFloor, recordGivenUp } from './results.js';

export interface RunPlan {
  enemies?: number;
  /** The highest open floor unless given. */
  floor?: number;
}

/** The caller's present or latest run. */
export function loadRun(action: PlayerAction): Promise<TowerRun | undefined> {
  return action.transaction.get(towerRuns, action.member.id);
}

export async function progressOf(action: PlayerAction, run: TowerRun): Promise<TowerProgress> {
  const trainer = await loadTrainer(action, action.member.id);
  return { run, trainer, player: contenderOf(trainer, run.lineUp, run.chart) };
}

export async function towerProgress(action: PlayerAction): Promise<TowerProgress> {
  const run = await loadRun(action);
  if (!run) throw new Refusal('no-run');
  return progressOf(action, run);
}

/** Starts a run, unless one is live and `replacing` does not name it: then that run is returned as `inTheWay`. */
export async function startRun(
  action: PlayerAction,
  plan: RunPlan,
  replacing?: string,
): Promise<TowerProgress | { inTheWay: TowerRun }> {
  const present = await loadRun(action);
  const highest = highestOpenFloor(await loadTrainer(action, action.member.id));
  if ((plan.floor ?? 1) > highest) throw new Refusal({ code: 'floor-locked', highest });
  if (replacing !== undefined && present?.id !== replacing) throw new Refusal('run-moved-on');
  if (present && !isTowerOver(present.tower)) {
    if (replacing === undefined) return { inTheWay: present };
    await giveUp(action, present);
  }
  return newRun(action, plan);
}

export async function liveRun(action: PlayerAction): Promise<TowerRun> {
  const run = await loadRun(action);
  if (!run || isTowerOver(run.tower)) throw new Refusal('no-run');
  return run;
}

export async function quitRun(action: PlayerAction, runId: string): Promise<TowerProgress> {
  const run = await liveRun(action);
  if (run.id !== runId) throw new Refusal('run-moved-on');
  await giveUp(action, run);
  return progressOf(action, run);
}

export async function newRun(action: PlayerAction, plan: RunPlan): Promise<TowerProgress> {
  const { pack, member } = action;
  const trainer = await editTrainer(action, member.id);
  const { contender, gifted } = readyTeam(action, trainer, false);
  const floor = plan.floor ?? highestOpenFloor(trainer);
  const run: TowerRun = {
    id: newGameId(action),
    floor,
    lineUp: contender.team.map(({ species }) => species),
    rules: battleRules(pack.rules),
    chart: pack.chart,
    tower: startTower(pack, plan.enemies ?? ENEMIES_TO_ADVANCE, floor, seededRandom(action.newSeed())),
    battles: 0,
  };
  action.transaction.set(towerRuns, member.id, run);
  await joinServer(action, action.serverId, member, trainer);
  return { run, trainer, player: contender, gifted };
}

async function giveUp(action: PlayerAction, run: TowerRun): Promise<void> {
  // With one life left, the forfeit below ends the run and counts it as lost.
  run.tower.lives = 1;
  action.transaction.set(towerRuns, action.member.id, run);
  const battle = await liveBattleIn(action, 'tower');
  if (battle) return concedeBattle(action, battle, 0);
  run.tower.lives = 0;
  recordGivenUp(await editTrainer(action, action.member.id), run);
}
