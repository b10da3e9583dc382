import { seededRandom } from '../engine/random.js';
import { cloneRisk, playRisk, type RiskMatch, riskWinner } from '../engine/risk.js';
import type { Thought } from './think.js';

const STANDARD_ERROR = 0.006;
const BATCH = 200;

/** Side 0's chance of winning, from 0 to 1. The same position always gives the same figure. */
export function* riskOdds(match: RiskMatch, standardError = STANDARD_ERROR): Thought<number> {
  const winner = riskWinner(match);
  if (winner !== undefined) return 1 - winner;
  const random = seededRandom('odds');
  for (let games = BATCH, wins = 0; ; games += BATCH) {
    for (let game = 0; game < BATCH; game++) wins += 1 - playRisk(cloneRisk(match), random);
    const chance = (wins + 2) / (games + 4);
    if ((chance * (1 - chance)) / games <= standardError ** 2) return wins / games;
    yield;
  }
}
