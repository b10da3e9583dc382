import { byPrice, priceOf, randomTeamWithin, rankedBudget, teamPrice } from '../../engine/budget.js';
import { pick, type Random, shuffled } from '../../engine/random.js';
import type { Pack, Species } from '../../engine/rules.js';

/**
 * Makes legal teams, each built round a species drawn evenly from those within the budget. Plain random teams would
 * hardly ever hold the dearest. A team is short only when that species leaves too little to fill it.
 */
export function teamMaker(pack: Pack, random: Random): () => Species[] {
  const budget = rankedBudget(pack);
  const cheapestFirst = pack.species.toSorted(byPrice);
  const plans = cheapestFirst
    .filter((star) => priceOf(star) <= budget)
    .map((star) => {
      const change = budget - priceOf(star);
      const others = cheapestFirst.filter((species) => species !== star);
      const cheapest = others.slice(0, pack.rules.teamLimit - 1);
      while (teamPrice(cheapest) > change) cheapest.pop();
      const dearest = change - teamPrice(cheapest.slice(0, -1));
      return { star, change, size: cheapest.length, roster: others.filter((species) => priceOf(species) <= dearest) };
    });
  return () => {
    const { star, change, size, roster } = pick(random, plans);
    return shuffled(random, [star, ...randomTeamWithin(roster, size, change, random)]);
  };
}
