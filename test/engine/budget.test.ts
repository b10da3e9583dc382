import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomRankedTeam, rankedBudget, rankedProblem, teamPrice } from '../../src/engine/budget.js';
import { seededRandom } from '../../src/engine/random.js';
import { loadPack } from '../../src/pack/load.js';
import { packOf, species } from './fixtures.js';

const pricedPack = (prices, teamLimit) =>
  packOf(
    prices.map((price, index) => species(`S${index}`, { price })),
    { teamLimit },
  );

test.each([
  { rule: 'a full team at the average price', prices: [1, 2, 3, 10], teamLimit: 2, budget: 8 },
  { rule: 'rounded up', prices: [1, 2, 2], teamLimit: 2, budget: 4 },
  { rule: 'ten each when there are no prices', prices: [undefined, undefined], teamLimit: 6, budget: 60 },
])('the budget is $rule', ({ prices, teamLimit, budget }) => {
  expect(rankedBudget(pricedPack(prices, teamLimit))).toBe(budget);
});

test.each([
  { rule: 'exactly the budget is legal', picks: [1, 2], problem: undefined },
  { rule: 'so is a short team', picks: [3], problem: undefined },
  { rule: 'a point more is not', picks: [0, 3], problem: { kind: 'over-budget', price: 9, budget: 8 } },
  { rule: 'nor is a repeat', picks: [1, 1], problem: { kind: 'repeat', name: 'S1' } },
])('$rule', ({ picks, problem }) => {
  const pack = pricedPack([2, 3, 5, 7, 3], 2);
  expect(
    rankedProblem(
      pack,
      picks.map((index) => ({ ...pack.species[index] })),
    ),
  ).toEqual(problem);
});

test('a random team is legal and full on any pack', () => {
  const prices = fc.array(fc.oneof(fc.constantFrom(1, 99), fc.integer({ min: 1, max: 99 })), {
    minLength: 1,
    maxLength: 30,
    size: 'max',
  });
  const check = (list, teamLimit, seed) => {
    const pack = pricedPack(list, teamLimit);
    const team = randomRankedTeam(pack, seededRandom(seed));
    expect(rankedProblem(pack, team)).toBeUndefined();
    expect(team).toHaveLength(Math.min(teamLimit, list.length));
  };
  fc.assert(fc.property(prices, fc.integer({ min: 1, max: 12 }), fc.nat(), check), { seed: 1, numRuns: 500 });
});

test('when luck finds no team that fits, the cheapest is given', () => {
  const pack = pricedPack([9, 9, 1, 1], 2);
  let draws = 0;
  const team = randomRankedTeam(pack, { below: (bound) => draws++ % Math.min(bound, 2) });
  expect(teamPrice(team)).toBe(2);
});

test('random teams from the shipped pack vary, and spend most of the budget', () => {
  const pack = loadPack();
  const random = seededRandom('spending');
  const teams = Array.from({ length: 500 }, () => randomRankedTeam(pack, random));
  expect(Math.min(...teams.map(teamPrice))).toBeGreaterThan(rankedBudget(pack) * 0.85);
  expect(new Set(teams.flat()).size).toBeGreaterThan(pack.species.length * 0.95);
});
