import { expect, test } from 'vitest';
import { rankedArena } from '../../src/ai/balance/arena.js';
import { findMatchup } from '../../src/ai/balance/counters.js';
import { fitPrices, winRates } from '../../src/ai/balance/prices.js';
import { studyBalance } from '../../src/ai/balance/study.js';
import { teamMaker } from '../../src/ai/balance/teams.js';
import { rankedProblem } from '../../src/engine/budget.js';
import { seededRandom } from '../../src/engine/random.js';
import { LINE_MODES } from '../../src/engine/rules.js';
import { loadPack } from '../../src/pack/load.js';
import { packOf, species } from '../engine/fixtures.js';

const noop = () => {};
const graded = (count) =>
  Array.from({ length: count }, (_, rank) => species(`S${rank}`, { hp: 20 + 3 * rank, attack: 15 + rank }));
const furthestFromEven = (rates) => Math.max(...rates.map(({ rate }) => Math.abs(rate - 0.5)));

test('prices follow strength, and even out win rates that were far apart', () => {
  const pack = packOf(graded(16), { teamLimit: 4 });
  const arena = rankedArena(pack, noop);
  const priced = fitPrices(pack, arena, 24_000, seededRandom('fit'));
  const prices = priced.species.map(({ price }) => price);
  const spaced = prices.filter((_, rank) => rank % 3 === 0);
  expect(spaced).toEqual(spaced.toSorted((one, other) => one - other));
  expect(prices.every((price) => Number.isInteger(price) && price >= 1 && price <= 50)).toBe(true);
  expect(furthestFromEven(winRates(pack, arena, 6000, seededRandom('check')))).toBeGreaterThan(0.2);
  expect(furthestFromEven(winRates(priced, arena, 12_000, seededRandom('check')))).toBeLessThan(0.07);
});

test('identical species cost the same', () => {
  const pack = packOf('ABCDE'.split('').map((name) => species(name, { hp: 5 })));
  const { species: priced } = fitPrices(pack, rankedArena(pack, noop), 500, seededRandom(1));
  expect(new Set(priced.map(({ price }) => price)).size).toBe(1);
});

test('every shipped species is tested in legal teams, even one too dear for a full team', () => {
  const pack = loadPack();
  const teams = Array.from({ length: 2000 }, teamMaker(pack, seededRandom(1)));
  expect(teams.filter((team) => rankedProblem(pack, team))).toEqual([]);
  expect(new Set(teams.flat()).size).toBe(pack.species.length);
});

test('no shipped species is clearly outside 45 to 55% at its price', () => {
  const pack = loadPack();
  const rates = winRates(pack, rankedArena(pack, noop), 30_000, seededRandom('shipped'));
  // A pair of teams meets three times, so a third of the battles are independent. This allows two standard errors.
  const isUnfair = ({ rate, battles }) => battles === 0 || Math.abs(rate - 0.5) > 0.05 + 1 / Math.sqrt(battles / 3);
  expect(pack.species.filter((_, index) => isUnfair(rates[index])).map(({ name }) => name)).toEqual([]);
});

test('the search finds the best of three types, and the type that beats it', () => {
  // Water beats the four Fire species, and loses only to Grass.
  const types = ['Fire', 'Fire', 'Fire', 'Fire', 'Water', 'Grass'];
  const pack = packOf(
    types.map((type, index) => species(`${type}${index}`, { type, attack: 30 })),
    { teamLimit: 1 },
  );
  for (const mode of LINE_MODES) {
    const matchup = findMatchup(pack, rankedArena(pack, noop), mode, 20_000, seededRandom(mode));
    expect(matchup).toMatchObject({ best: [{ type: 'Water' }], counter: [{ type: 'Grass' }], againstBest: 1 });
    // Four wins, a draw with itself and a loss.
    expect(Math.abs(matchup.againstRandom - 4.5 / 6)).toBeLessThan(0.07);
  }
});

test.each([1, 2, 3, 7, 13])(
  'a study of %i species ends with legal teams, repeats, and reports its progress',
  (count) => {
    for (const battles of [1, 500]) {
      const pack = packOf(graded(count));
      let progress = 0;
      const study = studyBalance(pack, 1, battles, (share) => (progress = share));
      expect(progress).toBeGreaterThan(0.99);
      expect(study).toEqual(studyBalance(pack, 1, battles, noop));
      const teams = study.matchups.flatMap(({ best, counter }) => [best, counter]);
      expect(teams.map((team) => rankedProblem(study.pack, team))).toEqual(Array(6).fill(undefined));
    }
  },
);
