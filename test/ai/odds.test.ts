import { expect, test } from 'vitest';
import { Decline } from '../../src/ai/decline.js';
import { riskOdds } from '../../src/ai/odds.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { seededRandom } from '../../src/engine/random.js';
import { cloneRisk, playAttack, playRisk, playRound, recruit, riskWinner, startRisk } from '../../src/engine/risk.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { exactOdds } from './exact-risk.js';

const UNITS = DEFAULT_RULES.riskUnits;
const odds = (match) => runToEnd(riskOdds(match));

// Each is the sum of a geometric series. Two Footmen: (1/3) / (1 - (2/3)²). An Archer against a Footman: (1/2) / (1 - 1/3).
test.each([
  {
    armies: [
      [0, 0, 0, 1],
      [0, 0, 0, 1],
    ],
    first: 0,
    chance: 3 / 5,
  },
  {
    armies: [
      [0, 0, 0, 1],
      [0, 0, 0, 1],
    ],
    first: 1,
    chance: 2 / 5,
  },
  {
    armies: [
      [0, 1, 0, 0],
      [0, 0, 0, 1],
    ],
    first: 1,
    chance: 3 / 4,
  },
])('$armies, side $first first, is $chance', ({ armies, first, chance }) => {
  const match = startRisk(UNITS, armies, first);
  expect(exactOdds(match)).toBeCloseTo(chance, 12);
  expect(Math.abs(odds(match) - chance)).toBeLessThan(0.02);
});

test.each([
  {
    name: 'the usual units',
    units: UNITS,
    largest: [
      [1, 1, 0, 1],
      [0, 1, 2, 1],
    ],
  },
  {
    name: 'other units',
    largest: [
      [1, 2],
      [3, 0],
    ],
    units: [
      { name: 'Cannon', cost: 4, health: 1, hitsOn: 1, dice: 1 },
      { name: 'Wall', cost: 3, health: 3, hitsOn: 6, dice: 3 },
    ],
  },
])('with $name, the odds after every attack are within 2 points of the exact chance', ({ units, largest }) => {
  const random = seededRandom('small armies');
  const errors = [];
  const recruited = Array.from({ length: 20 }, (_, game) => [0, 1].map(() => recruit(units, 4 + (game % 5), random)));
  for (const armies of [largest, ...recruited]) {
    const match = startRisk(units, armies, random.below(2));
    for (; riskWinner(match) === undefined; playAttack(match, random)) errors.push(odds(match) - exactOdds(match));
  }
  expect(errors.length).toBeGreaterThan(30);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.02);
});

// Too large for an exact answer. Both throw more dice than are drawn at a time.
test.each([
  {
    name: 'the usual units',
    units: UNITS,
    armies: [
      [2, 18, 6, 3],
      [0, 9, 10, 20],
    ],
  },
  {
    name: 'hardy units with many dice',
    units: [
      { name: 'Fort', cost: 9, health: 10, hitsOn: 6, dice: 10 },
      { name: 'Scout', cost: 1, health: 2, hitsOn: 2, dice: 1 },
    ],
    armies: [
      [4, 2],
      [2, 11],
    ],
  },
])('a large, close match with $name has the odds that the engine plays out', ({ units, armies }) => {
  const random = seededRandom('played out');
  const games = 10_000;
  let wins = 0;
  for (let game = 0; game < games; game++) wins += 1 - playRisk(startRisk(units, armies), random);
  expect(Math.abs(wins / games - 0.5)).toBeLessThan(0.3);
  expect(Math.abs(odds(startRisk(units, armies)) - wins / games)).toBeLessThan(0.02);
});

// The Archer falls to hit 1, 2 or 3 with chances 1/2, 1/4 and 1/4. The Knight falls to hit 2 with chance 1/4, else to 3.
test("an army's mean might is each unit's fire times the hits that it lasts", () => {
  const { forces } = startRisk(UNITS, [
    [0, 1, 1, 0],
    [0, 0, 0, 1],
  ]);
  expect(new Decline(UNITS, forces[0]).meanMight).toBeCloseTo((1 / 2) * 1.75 + (2 / 3) * 2.75, 12);
});

test('the same position gives the same odds, and is left as it was', () => {
  const match = startRisk(UNITS, [
    [1, 4, 3, 3],
    [2, 2, 1, 3],
  ]);
  playRound(match, seededRandom(1));
  const before = cloneRisk(match);
  expect(odds(match)).toBe(odds(before));
  expect(match).toEqual(before);
});

test('a finished match is certain', () => {
  const match = startRisk(UNITS, [
    [0, 1, 0, 0],
    [0, 1, 0, 0],
  ]);
  const winner = playRisk(match, seededRandom(1));
  expect(odds(match)).toBe(winner === 0 ? 1 : 0);
});

test('a large match is worked out in slices, and a lopsided one in far fewer', () => {
  const slices = (foes) => [...riskOdds(startRisk(UNITS, [[2, 46, 47, 47], foes]))].length + 1;
  const lopsided = slices([2, 20, 20, 20]);
  expect(slices([2, 52, 52, 52])).toBeGreaterThan(lopsided * 3);
});
