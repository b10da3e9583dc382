import type { RiskMatch } from '../engine/risk.js';
import type { Side } from '../engine/sides.js';
import { UPSET_BELOW } from '../model/risk.js';
import { riskOdds } from './odds.js';
import type { Computation } from './scheduler.js';

/** About a twentieth of the playouts that shown odds take. */
const ROUGH_ERROR = 0.04;

/**
 * Side 0's chance in the positions that a played-out match's message speaks of: the first, and the winner's low point
 * if it may make an upset. The rest are null. A rough look finds the low point, so a near tie may go either way.
 */
export function* upsetOdds(positions: RiskMatch[], winner: Side): Computation<(number | null)[]> {
  const forWinner = (chance: number): number => (winner === 0 ? chance : 1 - chance);
  const odds: (number | null)[] = positions.map(() => null);
  odds[0] = yield* riskOdds(positions[0]!);
  if (forWinner(odds[0]) < UPSET_BELOW) return odds;

  let lowest = { place: 0, chance: UPSET_BELOW + 2 * ROUGH_ERROR };
  for (let place = 1; place < positions.length; place++) {
    const chance = forWinner(yield* riskOdds(positions[place]!, ROUGH_ERROR));
    if (chance < lowest.chance) lowest = { place, chance };
  }
  if (lowest.place > 0) odds[lowest.place] = yield* riskOdds(positions[lowest.place]!);
  return odds;
}
