import { expect, test } from 'vitest';
import { between, fraction, pick, sample, seededRandom, shuffled } from '../../src/engine/random.js';

const draws = (random, bound = 2 ** 32) => Array.from({ length: 4 }, () => random.below(bound));

// Stored games are rebuilt from their seeds. If these change, so does every game that a host has stored.
test.each([
  { seed: 1, stream: undefined, numbers: [102171751, 1774112595, 2183539994, 263516097] },
  { seed: 'tallgrass', stream: 'dice', numbers: [2233651277, 2019072884, 4101493415, 3069487140] },
  { seed: 'é', stream: 7, numbers: [2784705234, 2491978372, 1908375926, 717884286] },
])('seed $seed, stream $stream, never changes', ({ seed, stream, numbers }) => {
  expect(draws(seededRandom(seed, stream))).toEqual(numbers);
  expect(draws(seededRandom(seed, stream), 6)).toEqual(numbers.map((number) => Math.floor((number * 6) / 2 ** 32)));
});

const ORDERS = ['ABC', 'ACB', 'BAC', 'BCA', 'CAB', 'CBA'];

// The first draw from each of many neighbouring seeds, since games are seeded much like this.
test.each([
  { name: 'between', draw: (random) => between(random, 1, 6), outcomes: [1, 2, 3, 4, 5, 6] },
  { name: 'fraction', draw: (random) => Math.floor(fraction(random) * 6), outcomes: [0, 1, 2, 3, 4, 5] },
  { name: 'pick', draw: (random) => pick(random, ORDERS), outcomes: ORDERS },
  { name: 'shuffled', draw: (random) => shuffled(random, 'ABC'.split('')).join(''), outcomes: ORDERS },
  {
    name: 'sample',
    draw: (random) => sample(random, 'ABC'.split(''), 2).join(''),
    outcomes: ORDERS.map((order) => order.slice(0, 2)),
  },
  { name: 'too large a sample', draw: (random) => sample(random, 'ABC'.split(''), 9).join(''), outcomes: ORDERS },
])('$name is uniform', ({ draw, outcomes }) => {
  const results = Array.from({ length: 6000 }, (_, seed) => draw(seededRandom(seed)));
  expect(new Set(results)).toEqual(new Set(outcomes));
  const squares = outcomes.map((outcome) => (results.filter((result) => result === outcome).length - 1000) ** 2 / 1000);
  // Chi-squared with five degrees of freedom passes 20.5 one time in a thousand.
  expect(squares.reduce((total, square) => total + square)).toBeLessThan(20.5);
});

test('picking from nothing is an error', () => {
  expect(() => pick(seededRandom(1), [])).toThrow('empty list');
});
