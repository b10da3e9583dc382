import type { Battle } from '../../../engine/battle.js';
import { afterTowerBattle, ENEMIES_TO_ADVANCE, isTowerCleared, isTowerOver, TOP_FLOOR } from '../../../engine/tower.js';
import type { Action } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { publishEverywhere } from '../../../game/ladders/standings.js';
import { editTrainer } from '../../../game/players/trainers.js';
import type { BattleGame, Result } from '../../../model/game.js';
import type { Member } from '../../../model/seat.js';
import type { Trainer } from '../../../model/trainer.js';
import { enemyLivesLeft, reachedTop, scoreOf, type TowerPurpose, type TowerRun } from '../model/purpose.js';
import { towerRuns } from '../store/tables.js';

export function highestOpenFloor({ tower }: Trainer): number {
  return Math.min((tower.best?.floor ?? 0) + 1, TOP_FLOOR);
}

export async function recordTowerBattle(
  action: Action,
  { id }: BattleGame,
  member: Member,
  battle: Battle,
  { winner, forfeit }: Result,
): Promise<Partial<TowerPurpose> | undefined> {
  const run = await unlessDamaged(action, action.transaction.get(towerRuns, member.id));
  // A battle that was unreadable for a while may have been left behind by its run.
  if (run?.latestBattle !== id) return undefined;
  run.tower = afterTowerBattle(run.tower, battle, winner);
  action.transaction.set(towerRuns, member.id, run);

  const trainer = await editTrainer(action, member.id);
  const record = trainer.tower;
  record.battles++;
  if (forfeit && run.tower.lives === 0) recordGivenUp(trainer, run);
  else if (isTowerOver(run.tower)) record[isTowerCleared(run.tower) ? 'cleared' : 'lost']++;
  const counts = isTowerCleared(run.tower) && run.tower.enemies.length >= ENEMIES_TO_ADVANCE;
  if (counts && run.floor > (record.best?.floor ?? 0)) {
    record.best = { floor: run.floor, battles: record.battles + (record.unfought ?? 0) };
    await publishEverywhere(action, member.id);
  }
  const score = scoreOf(run.tower);
  return reachedTop(run.floor, score) ? { ...score, ladderBattles: record.best?.battles } : score;
}

/** The enemy lives left count as battles, or giving up until the lives fell well would be the way up the ladder. */
export function recordGivenUp({ tower }: Trainer, run: TowerRun): void {
  tower.lost++;
  tower.unfought = (tower.unfought ?? 0) + enemyLivesLeft(scoreOf(run.tower));
}
