import { type Random, sample, shuffled } from './random.js';
import type { Pack, Species } from './rules.js';

/** The price of every species in a pack that lists none. */
const FLAT_PRICE = 10;
const TEAMS_TO_TRY = 50;
/** A random team that spends this share of the budget is good enough. */
const WELL_SPENT = 0.95;

export type RankedProblem = { kind: 'repeat'; name: string } | { kind: 'over-budget'; price: number; budget: number };

export function priceOf(species: Species): number {
  return species.price ?? FLAT_PRICE;
}

/** Sorts the cheapest first. */
export function byPrice(one: Species, other: Species): number {
  return priceOf(one) - priceOf(other);
}

export function teamPrice(team: readonly Species[]): number {
  return team.reduce((total, species) => total + priceOf(species), 0);
}

/** A full team at the average price, rounded up, so that the cheapest full team always fits. */
export function rankedBudget({ species, rules }: Pack): number {
  return Math.ceil((teamPrice(species) * rules.teamLimit) / species.length);
}

/** Why a team may not play ranked, if it may not. */
export function rankedProblem(pack: Pack, team: readonly Species[]): RankedProblem | undefined {
  const repeat = team.find(({ name }, slot) => team.findIndex((other) => other.name === name) < slot);
  if (repeat) return { kind: 'repeat', name: repeat.name };
  const [price, budget] = [teamPrice(team), rankedBudget(pack)];
  return price > budget ? { kind: 'over-budget', price, budget } : undefined;
}

/** A legal team, as large as the roster allows, that spends most of the budget. */
export function randomRankedTeam(pack: Pack, random: Random): Species[] {
  return randomTeamWithin(pack.species, pack.rules.teamLimit, rankedBudget(pack), random);
}

/** `size` different species that spend most of a budget, which must cover the cheapest of them. */
export function randomTeamWithin(roster: readonly Species[], size: number, budget: number, random: Random): Species[] {
  let best: Species[] | undefined;
  let bestPrice = 0;
  for (let tries = 0; tries < TEAMS_TO_TRY && bestPrice < budget * WELL_SPENT; tries++) {
    const team = sample(random, roster, size);
    const price = teamPrice(team);
    if (price <= budget && price > bestPrice) [best, bestPrice] = [team, price];
  }
  return best ?? shuffled(random, roster.toSorted(byPrice).slice(0, size));
}
