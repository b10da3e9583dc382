import { seededRandom } from '../../engine/random.js';
import { canFinish, isLegalLine, type PickedLine, type Pool, randomLine, sealedSetup } from '../../engine/sealed.js';
import type { Pair } from '../../engine/sides.js';
import type { BattleGame } from '../../model/game.js';
import type { Action, PlayerAction } from '../core/action.js';
import { Refusal } from '../core/refusal.js';
import { type BattlePlan, beginBattle } from './start.js';

export function drawPool(action: Action): Pool {
  const pool = action.search('pool', action.pack, action.newSeed());
  if (!pool) throw new Refusal('no-pool');
  return pool;
}

/** What Random gives: the rest of a line that has been begun, or a new one in place of one that is full. */
export function fillAtRandom(action: Action, pool: Pool, begun: PickedLine): number[] {
  const isKept = begun.length < pool.lineSize && canFinish(pool, begun);
  return randomLine(pool, seededRandom(action.newSeed()), isKept ? begun : []);
}

export function requireLegalLine(pool: Pool, line: PickedLine): void {
  if (!isLegalLine(pool, line)) throw new Refusal({ code: 'illegal-line', size: pool.lineSize, budget: pool.budget });
}

/** Plays two lines out and settles the battle. A seat for the computer needs an `ai` that only attacks. */
export function playSealed(
  action: PlayerAction,
  pool: Pool,
  lines: Pair<PickedLine>,
  plan: Pick<BattlePlan, 'purpose' | 'seats' | 'id' | 'language' | 'site'>,
): Promise<BattleGame> {
  return beginBattle(action, { ...plan, setup: sealedSetup(pool, lines), instant: true });
}
