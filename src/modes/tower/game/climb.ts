import { isTowerCleared, isTowerOver, nextTowerBattle } from '../../../engine/tower.js';
import { resumeOrStart } from '../../../game/battle/live.js';
import { beginBattle } from '../../../game/battle/start.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { newGameId } from '../../../game/core/games.js';
import type { Played } from '../../../game/core/played.js';
import { Refusal } from '../../../game/core/refusal.js';
import type { BattleGame } from '../../../model/game.js';
import { seatOf, trainerClass } from '../../../model/seat.js';
import type { TowerProgress } from '../model/progress.js';
import { opensNextFloor, scoreOf, type TowerRun } from '../model/purpose.js';
import { towerRuns } from '../store/tables.js';
import { loadRun, newRun, progressOf } from './runs.js';

/** Where a run stood when a button was drawn. */
export interface RunMark {
  runId: string;
  battles: number;
  over: boolean;
}

/** A live tower battle is always the run's next one. */
const NEXT_BATTLE = { mode: 'tower', isWanted: () => true } as const;

/** One battle of the caller's run. Someone between runs gets a new one first. */
export function climb(action: PlayerAction, instant: boolean): Promise<Played<BattleGame>> {
  return resumeOrStart(action, NEXT_BATTLE, async () => {
    const run = await loadRun(action);
    return fight(
      action,
      run && !isTowerOver(run.tower) ? await progressOf(action, run) : await newRun(action, {}),
      instant,
    );
  });
}

/** The same from a button, which works once. After a run's end it starts the next floor, or the same one again. */
export async function climbFrom(action: PlayerAction, mark: RunMark, instant: boolean): Promise<Played<BattleGame>> {
  const run = await loadRun(action);
  if (!run) throw new Refusal('no-run');
  // Showing the latest battle here would overwrite the result that this message holds.
  if (run.id !== mark.runId || run.battles !== mark.battles) throw new Refusal('run-moved-on');
  // A run can end with no further battle, and its Next battle button must not then start another.
  if (isTowerOver(run.tower) !== mark.over) throw new Refusal('no-run');
  const plan = { enemies: run.tower.enemies.length, floor: floorAfter(run) };
  return resumeOrStart(action, NEXT_BATTLE, async () =>
    fight(action, mark.over ? await newRun(action, plan) : await progressOf(action, run), instant),
  );
}

function floorAfter({ floor, tower }: TowerRun): number {
  return isTowerCleared(tower) && opensNextFloor(floor, tower.enemies.length) ? floor + 1 : floor;
}

function fight(
  action: PlayerAction,
  { run, player, gifted = false }: TowerProgress,
  instant: boolean,
): Promise<BattleGame> {
  run.battles++;
  run.latestBattle = newGameId(action);
  action.transaction.set(towerRuns, action.member.id, run);
  return beginBattle(action, {
    id: run.latestBattle,
    purpose: { type: 'tower', runId: run.id, floor: run.floor, number: run.battles, ...scoreOf(run.tower) },
    seats: [seatOf(action.member), { character: trainerClass(run.tower.next), ai: { kind: 'script', letters: '' } }],
    setup: nextTowerBattle(run.tower, player, run.rules, run.chart),
    instant,
    gifted: [gifted, false],
  });
}
