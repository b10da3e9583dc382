import { expect, test } from 'vitest';
import { think, thinkNow } from '../../src/ai/think.js';

function* counting(name, slices, log) {
  for (let slice = 0; slice < slices; slice++) {
    log.push(name);
    yield;
  }
  return name;
}

test('thinkNow runs every slice and gives the result', () => {
  const log = [];
  expect(thinkNow(counting('a', 3, log))).toBe('a');
  expect(log).toEqual(['a', 'a', 'a']);
});

test('thoughts take turns, so a short one does not wait for a long one', async () => {
  const log = [];
  expect(await Promise.all([think(counting('a', 4, log)), think(counting('b', 2, log))])).toEqual(['a', 'b']);
  expect(log.join('')).toBe('ababaa');
});

test('a failure rejects its own thought and no other, and the queue runs on', async () => {
  function* failing() {
    yield;
    throw new Error('lost the thread');
  }
  const [failed, passed] = await Promise.allSettled([think(failing()), think(counting('a', 5, []))]);
  expect(failed).toMatchObject({ status: 'rejected', reason: { message: 'lost the thread' } });
  expect(passed).toEqual({ status: 'fulfilled', value: 'a' });
  expect(await think(counting('b', 1, []))).toBe('b');
});

test('however many thoughts wait, the event loop turns after a few slices', async () => {
  let slices = 0;
  function* busy() {
    // A slice lasts at least a millisecond, so a slow machine can only lower the count.
    for (const until = performance.now() + 1; performance.now() < until; );
    slices++;
    yield;
  }
  const all = Promise.all(Array.from({ length: 40 }, () => think(busy())));
  const seen = [];
  while (slices < 40) {
    const before = slices;
    await new Promise((resolve) => setImmediate(resolve));
    seen.push(slices - before);
  }
  await all;
  expect(Math.max(...seen)).toBeLessThanOrEqual(3);
});

test('an owner with many thoughts gets no more turns than an owner with one', async () => {
  const log = [];
  const greedy = [1, 2, 3].map(() => think(counting('a', 3, log), { owner: 'a' }));
  await Promise.all([...greedy, think(counting('b', 3, log), { owner: 'b' })]);
  expect(log.join('')).toBe('abababaaaaaa');
});

test('a short thought from someone new goes ahead of those who have kept the thread busy', async () => {
  const log = [];
  const busy = ['a', 'b', 'c'].map((owner) => think(counting(owner, 200, log), { owner }));
  await think(counting('-', 40, []));
  await Promise.all([...busy, think(counting('N', 10, log), { owner: 'new' })]);
  expect(log.join('')).toMatch(/[abc]N{10}[abc]/);
});

test('background work takes one turn in twenty, and all of them when nobody else waits', async () => {
  const log = [];
  await Promise.all([think(counting('b', 30, log), { background: true }), think(counting('P', 100, log))]);
  expect(log.join('')).toMatch(/^(P{20}b){4}P{20}b{26}$/);
});
