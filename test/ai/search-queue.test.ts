import { expect, test } from 'vitest';
import { SearchQueue } from '../../src/ai/search-queue.js';
import { startRisk } from '../../src/engine/risk.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { loadPack } from '../../src/pack/load.js';

const footmen = (first, second) => [
  startRisk(DEFAULT_RULES.riskUnits, [
    [0, 0, 0, first],
    [0, 0, 0, second],
  ]),
];
const [CHEAP, DEAR] = [footmen(9, 1), footmen(300, 300)];
const outcomes = async (searches) => (await Promise.allSettled(searches)).map(({ reason }) => reason?.why ?? 'done');

test('greedy users are refused once they hold their share, while a bystander still gets a place', async () => {
  const queue = new SearchQueue();
  const flood = Array.from({ length: 12 * 25 }, (_, index) => queue.run(`greedy ${index % 12}`, 'odds', CHEAP));
  const [bystander, ...greedy] = await outcomes([queue.run('bystander', 'odds', CHEAP), ...flood]);
  expect(bystander).toBe('done');
  // After twelve rounds 112 places are free. The thirteenth search of each needs over 96, and the fourteenth over 104.
  expect(greedy).toEqual([...Array(12 * 13).fill('done'), ...Array(12 * 12).fill('full')]);
  expect(queue.size).toBe(0);
  expect(await outcomes([queue.run('greedy 0', 'odds', CHEAP)])).toEqual(['done']);
});

test('a crowd fills 256 places and no more', async () => {
  const queue = new SearchQueue();
  const results = await outcomes(Array.from({ length: 260 }, (_, user) => queue.run(`${user}`, 'odds', CHEAP)));
  expect(results.indexOf('full')).toBe(256);
});

test("the bot's own searches are never turned away", async () => {
  const queue = new SearchQueue();
  expect(await outcomes(Array.from({ length: 300 }, () => queue.run(undefined, 'odds', CHEAP)))).not.toContain('full');
});

test("a bystander waits neither for another user's searches nor for background work", async () => {
  const queue = new SearchQueue();
  const finished = [];
  const run = (user, ...job) => queue.run(user, ...job).then(() => finished.push(user));
  const earlier = [run('solver', 'daily/puzzle', [loadPack(), '2026-01-04'])];
  for (let count = 0; count < 6; count++) earlier.push(run('greedy', 'odds', DEAR));
  await Promise.all([...earlier, run('bystander', 'odds', CHEAP)]);
  expect(finished.slice(0, 3)).toContain('bystander');
  expect(finished.at(-1)).toBe('solver');
});

test('a user is charged what their search cost, and nothing for a shared one', async () => {
  const queue = new SearchQueue();
  const spent = {};
  queue.onSpent = (user, slices) => (spent[user] = slices);
  await Promise.all([
    queue.run('cheap', 'odds', CHEAP),
    queue.run('dear', 'odds', DEAR),
    queue.run('solver', 'daily/puzzle', [loadPack(), '2026-01-05']),
  ]);
  expect(Object.keys(spent).sort()).toEqual(['cheap', 'dear']);
  expect(spent.dear).toBeGreaterThan(2 * spent.cheap);
});

test('closing refuses what waits and what comes later, and no other queue', async () => {
  const [queue, other] = [new SearchQueue(), new SearchQueue()];
  const searches = [queue.run('a', 'odds', DEAR), other.run('a', 'odds', CHEAP)];
  queue.close();
  expect(await outcomes([...searches, queue.run('b', 'odds', CHEAP)])).toEqual(['closed', 'done', 'closed']);
});
