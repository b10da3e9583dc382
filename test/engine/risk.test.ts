import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.js';
import {
  armyOf,
  cloneRisk,
  playAttack,
  playRisk,
  playRound,
  recruit,
  riskWinner,
  startRisk,
} from '../../src/engine/risk.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { scripted } from './fixtures.js';

// Armies list Siege Machines, Archers, Knights and Footmen.
const UNITS = DEFAULT_RULES.riskUnits;
const dice = (...faces) => faces.map((face) => face - 1);
const randomMatch = (random, budget = 30) =>
  startRisk(UNITS, [recruit(UNITS, budget, random), recruit(UNITS, budget, random)]);

test.each([
  { rule: 'a third Siege Machine is not offered', budget: 33, draws: [0, 0, 1, 1, 1, 1, 0], army: [2, 0, 4, 1] },
  { rule: 'only what is affordable is offered', budget: 4, draws: [0, 1, 0], army: [0, 1, 0, 2] },
  { rule: 'an exact price is affordable', budget: 10, draws: [0], army: [1, 0, 0, 0] },
])('recruiting: $rule', ({ budget, draws, army }) => {
  const random = scripted(...draws);
  expect(recruit(UNITS, budget, random)).toEqual(army);
  expect(random.unused).toEqual([]);
});

test('recruiting stops when the change buys nothing', () => {
  expect(recruit(UNITS.slice(0, 1), 19, seededRandom(1))).toEqual([1]);
});

test.each([
  {
    rule: 'Siege Machines roll two dice and hit on 3',
    unit: 0,
    faces: [2, 3, 6, 1],
    foes: [0, 0, 0, 5],
    targets: [0, 0],
    losses: [0, 0, 0, 2],
  },
  { rule: 'Archers hit on 4', unit: 1, faces: [3, 4], foes: [0, 1, 0, 1], targets: [1], losses: [0, 0, 0, 1] },
  { rule: 'Knights hit on 3', unit: 2, faces: [2, 3], foes: [0, 1, 0, 1], targets: [0], losses: [0, 1, 0, 0] },
  { rule: 'Footmen hit on 5', unit: 3, faces: [4, 5], foes: [0, 0, 0, 2], targets: [0], losses: [0, 0, 0, 1] },
  { rule: 'two hits fell a Knight', unit: 1, faces: [6, 6], foes: [0, 0, 2, 0], targets: [1, 1], losses: [0, 0, 1, 0] },
  { rule: 'but not a hit each', unit: 1, faces: [6, 6], foes: [0, 0, 2, 0], targets: [0, 1], losses: [0, 0, 0, 0] },
  {
    rule: 'a Siege Machine survives two',
    unit: 1,
    faces: [6, 6],
    foes: [1, 0, 0, 0],
    targets: [0, 0],
    losses: [0, 0, 0, 0],
  },
  {
    rule: 'and falls to three; spare hits are dropped',
    unit: 0,
    faces: [6, 6, 6, 6],
    foes: [1, 0, 0, 0],
    targets: [0, 0, 0],
    losses: [1, 0, 0, 0],
  },
  {
    rule: 'the fallen leave at once',
    unit: 1,
    faces: [6, 6],
    foes: [0, 1, 0, 1],
    targets: [0, 0],
    losses: [0, 1, 0, 1],
  },
])('an attack: $rule', ({ unit, faces, foes, targets, losses }) => {
  const match = { ...startRisk(UNITS, [[2, 2, 2, 2], foes]), attacks: unit * 2 };
  const random = scripted(...dice(...faces), ...targets);
  const reports = [];
  playAttack(match, random, reports);
  expect(reports).toMatchObject([{ side: 0, unit, dice: faces, losses }]);
  expect(armyOf(match, 1)).toEqual(foes.map((count, type) => count - losses[type]));
  expect(random.unused).toEqual([]);
});

test.each([0, 1])('with side %i first, the sides alternate through the types until one is wiped out', (first) => {
  const armies = [
    [0, 1, 0, 1],
    [0, 0, 1, 0],
  ];
  const match = startRisk(UNITS, first === 0 ? armies : armies.toReversed(), first);
  // The Archer wounds the Knight, the Knight fells the Footman, and next round the Archer ends it.
  const random = scripted(...dice(4), 0, ...dice(3), 1, ...dice(5), 0);
  const rounds = [[], []];
  playRound(match, random, rounds[0]);
  expect(riskWinner(match)).toBeUndefined();
  playRound(match, random, rounds[1]);
  const told = ({ side, unit, dice: faces, hits }) => `${side === first ? 'a' : 'b'}${unit}:${faces.join('')}:${hits}`;
  expect(rounds.map((round) => round.map(told).join(' '))).toEqual([
    'a0::0 b0::0 a1:4:1 b1::0 a2::0 b2:3:1 a3::0 b3::0',
    'a0::0 b0::0 a1:5:1',
  ]);
  expect(riskWinner(match)).toBe(first);
  expect(armyOf(match, first)).toEqual([0, 1, 0, 0]);
  expect(random.unused).toEqual([]);
});

test('reports, clones and swapped sides all give the same match', () => {
  const outcome = (match, seed, reports?) => [
    playRisk(match, seededRandom(seed), reports),
    armyOf(match, 0),
    armyOf(match, 1),
    match.attacks,
  ];
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed, 'start');
    const match = randomMatch(random, 1 + seed);
    playRound(match, random);
    const before = structuredClone(match);
    const expected = outcome(cloneRisk(match), seed);
    expect(match).toEqual(before);
    expect(outcome(match, seed, [])).toEqual(expected);
    const [winner, second, first, attacks] = outcome({ ...before, forces: before.forces.toReversed(), first: 1 }, seed);
    expect([1 - winner, first, second, attacks]).toEqual(expected);
  }
});

// Stored matches are rebuilt from their seeds, so even the order of the draws must never change.
test('a seed always gives the same match', () => {
  const random = seededRandom('pinned');
  const match = randomMatch(random);
  expect([armyOf(match, 0), armyOf(match, 1)]).toEqual([
    [2, 2, 0, 6],
    [2, 2, 1, 3],
  ]);
  const reports = [];
  expect(playRisk(match, random, reports)).toBe(1);
  expect(reports.map((report) => `${report.dice.join('')}/${report.losses.join('')}`).join(' ')).toBe(
    '3165/0101 3166/0002 31/0000 6/0001 /0000 1/0000 333/0000 25/0001 1646/0002 6364/0200 /0000 1/0000 /0000 1/0000 16/0100 /0000 1232/0000 4214/1000 /0000 /0000 /0000 6/0001 2/0000 /0000 52/0000 4463/1001',
  );
});

describe('known statistics', () => {
  const mean = (games, measure) =>
    Array.from({ length: games }, measure).reduce((total, value) => total + value) / games;
  const expectNear = (value, expected, margin) =>
    expect(Math.abs(value - expected), `${value} for ${expected}`).toBeLessThan(margin);

  // Each margin is about four standard errors, plus the rounding of the known figure.
  test.each([
    { budget: 30, games: 20_000, rate: 0.596, margin: 0.014 },
    { budget: 100, games: 4000, rate: 0.76, margin: 0.032 },
    { budget: 300, games: 2000, rate: 0.93, margin: 0.028 },
  ])('the first mover wins $rate at $budget coins', ({ budget, games, rate, margin }) => {
    const random = seededRandom('first mover', budget);
    expectNear(
      mean(games, () => 1 - playRisk(randomMatch(random, budget), random)),
      rate,
      margin,
    );
  });

  test('a match takes 23.9 attacks', () => {
    const random = seededRandom('length');
    const attacks = mean(10_000, () => {
      const match = randomMatch(random);
      playRisk(match, random);
      return match.attacks;
    });
    expectNear(attacks, 23.9, 0.45);
  });

  test('the mean army, each costing just 30 coins', () => {
    const random = seededRandom('armies');
    const armies = Array.from({ length: 20_000 }, () => recruit(UNITS, 30, random));
    expect(
      new Set(armies.map(([siege, archers, knights, footmen]) => siege * 10 + archers * 2 + knights * 3 + footmen)),
    ).toEqual(new Set([30]));
    for (const [unit, count] of [1.49, 2.54, 2.31, 3.11].entries()) {
      expectNear(
        mean(armies.length, (_, index) => armies[index][unit]),
        count,
        0.07,
      );
    }
  });

  test('30 Footmen beat a random army 99.5% of the time', () => {
    const random = seededRandom('footmen');
    const wins = mean(
      10_000,
      () => 1 - playRisk(startRisk(UNITS, [[0, 0, 0, 30], recruit(UNITS, 30, random)]), random),
    );
    expectNear(wins, 0.995, 0.0035);
  });
});
