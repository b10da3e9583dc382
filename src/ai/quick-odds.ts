import type { RiskMatch } from '../engine/risk.js';
import type { Side } from '../engine/sides.js';
import { healthOnField } from './decline.js';
import { riskOdds } from './odds.js';
import type { Computation } from './scheduler.js';
import { upsetOdds } from './upset.js';

/** The most health that the shipped units bring to a match at the default budget. */
const MOST_HEALTH = 60;
/** Enough for any such match. A pack of feeble units may need more, and goes to the search thread after all. */
const MOST_SLICES = 4;

/** A small match's odds take about as long as asking the search thread and running the operation again. */
export function quickOdds(match: RiskMatch): number | undefined {
  return ifQuick(match, riskOdds(match));
}

export function quickUpset(positions: RiskMatch[], winner: Side): (number | null)[] | undefined {
  return ifQuick(positions[0]!, upsetOdds(positions, winner));
}

function ifQuick<T>(match: RiskMatch, computation: Computation<T>): T | undefined {
  if (healthOnField(match) > MOST_HEALTH) return undefined;
  for (let slices = 0; slices < MOST_SLICES; slices++) {
    const step = computation.next();
    if (step.done) return step.value;
  }
  return undefined;
}
