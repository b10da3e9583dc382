import { expect, test } from 'vitest';
import { Effort } from '../../../src/ai/effort.js';
import { findPool, lineByMarks, provePool } from '../../../src/ai/pool.js';
import { runToEnd } from '../../../src/ai/scheduler.js';
import { startBattle } from '../../../src/engine/battle.js';
import { seededRandom } from '../../../src/engine/random.js';
import { canFinish, randomLine, sealedSetup } from '../../../src/engine/sealed.js';
import { playOut } from '../../../src/engine/turn.js';
import { loadPack } from '../../../src/pack/load.js';

const pack = loadPack();
const pools = Array.from({ length: 12 }, (_, seed) => runToEnd(findPool(pack, `${seed}`)));
const winner = (pool, ...lines) => playOut(startBattle(sealedSetup(pool, lines)));
const price = (species) => species.reduce((sum, { price }) => sum + price, 0);

test('a pool is ten different species, none priced over 22, with a budget of five average prices', () => {
  for (const { species, budget, lineSize } of pools) {
    expect([new Set(species).size, lineSize, budget]).toEqual([10, 5, Math.ceil(price(species) / 2)]);
    expect(Math.max(...species.map(({ price }) => price))).toBeLessThanOrEqual(22);
  }
  expect(new Set(pools.map((pool) => JSON.stringify(pool.species))).size).toBe(pools.length);
});

test('random and computer lines are legal, and the sides are exactly equal', () => {
  const random = seededRandom('lines');
  for (const pool of pools) {
    const [one, other] = [randomLine(pool, random), lineByMarks(pool, random)];
    for (const line of [one, other]) {
      expect(new Set(line).size).toBe(5);
      expect(price(line.map((place) => pool.species[place]))).toBeLessThanOrEqual(pool.budget);
    }
    const result = winner(pool, one, other);
    expect(winner(pool, other, one)).toBe(result === null ? null : 1 - result);
    expect(winner(pool, one, one)).toBeNull();
  }
});

test.each([
  { line: [], can: true },
  { line: [0], can: true },
  // 10 + 9 + 1 + 2 + 3 = 25, and one more dear pick leaves too little.
  { line: [0, 1], can: true },
  { line: [0, 1, 2], can: false },
  { line: [1, 2, 4, 8, 9], can: true },
  { line: [0, 2, 4, 7, 9], can: true },
  { line: [0, 2, 4, 6, 9], can: false },
  { line: [9, 9], can: false },
  { line: [10], can: false },
  { line: [9, 8, 7, 6, 5, 4], can: false },
])('with prices from 10 down to 1 and 28 to spend, $line can be finished: $can', ({ line, can }) => {
  const species = pools[0].species.map((one, place) => ({ ...one, price: 10 - place }));
  expect(canFinish({ ...pools[0], species, budget: 28 }, line)).toBe(can);
});

test('the counter that search finds does beat its best line', () => {
  const proofs = pools.map((pool) => [pool, runToEnd(provePool(pool, seededRandom('proof'), new Effort(Infinity)))]);
  const found = proofs.filter(([, proof]) => proof);
  expect(found.length).toBeGreaterThan(0);
  for (const [pool, { best, counter }] of found) expect(winner(pool, counter, best)).toBe(0);
});

test('there is no pool among clones, or where nobody can be hurt, and a small team limit shortens the line', () => {
  const clones = pack.species.slice(0, 12).map(({ name }) => ({ ...pack.species[0], name, line: [name] }));
  expect(runToEnd(findPool({ ...pack, species: clones }, 'seed'))).toBeUndefined();
  const chart = { ...pack.chart, effectiveness: pack.chart.effectiveness.map((row) => row.map(() => 0)) };
  expect(runToEnd(findPool({ ...pack, chart }, 'seed'))).toBeUndefined();
  expect(runToEnd(findPool({ ...pack, rules: { ...pack.rules, teamLimit: 3 } }, 'seed')).lineSize).toBe(3);
});
