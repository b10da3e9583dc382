import type { BattleSetup } from '../../engine/battle.js';
import { type Pair, SIDES } from '../../engine/sides.js';
import { withShinies } from '../../model/collection/shinies.js';
import type { Seat } from '../../model/seat.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { loadTrainer } from '../players/trainers.js';

/** Marks each member's shinies, wherever the team came from. A battle keeps the looks that it started with. */
export async function showingShinies(action: Action, seats: Pair<Seat>, setup: BattleSetup): Promise<BattleSetup> {
  const sides: BattleSetup['sides'] = [...setup.sides];
  for (const side of SIDES) {
    const { userId } = seats[side];
    const owner = userId === undefined ? undefined : await unlessDamaged(action, loadTrainer(action, userId));
    sides[side] = withShinies(owner, sides[side]);
  }
  return { ...setup, sides };
}
