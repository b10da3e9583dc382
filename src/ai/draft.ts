import type { Random } from '../engine/random.js';
import { type Army, recruit, startRisk } from '../engine/risk.js';
import type { RiskUnit } from '../engine/rules.js';
import { riskOdds } from './odds.js';
import type { Computation } from './scheduler.js';

/** How many armies the first and the second mover choose from. The second sees the first's army before choosing. */
export const OFFERS: readonly [3, number] = [3, 7];

const TRIES_AN_OFFER = 30;

/** Different random armies. There are fewer than `count` when the budget buys too few kinds. */
export function draftOffers(units: readonly RiskUnit[], budget: number, count: number, random: Random): Army[] {
  const offers = new Map<string, Army>();
  for (let tries = 0; tries < count * TRIES_AN_OFFER && offers.size < count; tries++) {
    const army = recruit(units, budget, random);
    offers.set(army.join(), army);
  }
  return [...offers.values()];
}

/** The place in `offers` of the best army to move second with. */
export function* chooseArmy(units: RiskUnit[], offers: readonly Army[], firstArmy: Army): Computation<number> {
  const chances: number[] = [];
  for (const army of offers) chances.push(yield* riskOdds(startRisk(units, [army, firstArmy], 1), 0.03));
  return chances.indexOf(Math.max(...chances));
}
