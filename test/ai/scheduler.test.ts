import { expect, test } from 'vitest';
import { runInSlices, runToEnd } from '../../src/ai/scheduler.js';

function* counting(name, slices, log) {
  for (let slice = 0; slice < slices; slice++) {
    log.push(name);
    yield;
  }
  return name;
}

test('runToEnd runs every slice and gives the result', () => {
  const log = [];
  expect(runToEnd(counting('a', 3, log))).toBe('a');
  expect(log).toEqual(['a', 'a', 'a']);
});

test('computations take turns, so a short one does not wait for a long one', async () => {
  const log = [];
  expect(await Promise.all([runInSlices(counting('a', 4, log)), runInSlices(counting('b', 2, log))])).toEqual([
    'a',
    'b',
  ]);
  expect(log.join('')).toBe('ababaa');
});

test('a failure rejects its own computation and no other, and the queue runs on', async () => {
  function* failing() {
    yield;
    throw new Error('lost the thread');
  }
  const [failed, passed] = await Promise.allSettled([runInSlices(failing()), runInSlices(counting('a', 5, []))]);
  expect(failed).toMatchObject({ status: 'rejected', reason: { message: 'lost the thread' } });
  expect(passed).toEqual({ status: 'fulfilled', value: 'a' });
  expect(await runInSlices(counting('b', 1, []))).toBe('b');
});

test('however many computations wait, the event loop turns after a few slices', async () => {
  let slices = 0;
  function* busy() {
    // A slice lasts at least a millisecond, so a slow machine can only lower the count.
    for (const until = performance.now() + 1; performance.now() < until; );
    slices++;
    yield;
  }
  const all = Promise.all(Array.from({ length: 40 }, () => runInSlices(busy())));
  const seen = [];
  while (slices < 40) {
    const before = slices;
    await new Promise((resolve) => setImmediate(resolve));
    seen.push(slices - before);
  }
  await all;
  expect(Math.max(...seen)).toBeLessThanOrEqual(3);
});

test('an owner with many computations gets no more turns than an owner with one', async () => {
  const log = [];
  const greedy = [1, 2, 3].map(() => runInSlices(counting('a', 3, log), { owner: 'a' }));
  await Promise.all([...greedy, runInSlices(counting('b', 3, log), { owner: 'b' })]);
  expect(log.join('')).toBe('abababaaaaaa');
});

test('a short computation from someone new goes ahead of those who have kept the thread busy', async () => {
  const log = [];
  const busy = ['a', 'b', 'c'].map((owner) => runInSlices(counting(owner, 200, log), { owner }));
  await runInSlices(counting('-', 40, []));
  await Promise.all([...busy, runInSlices(counting('N', 10, log), { owner: 'new' })]);
  expect(log.join('')).toMatch(/[abc]N{10}[abc]/);
});

test('background work takes one turn in twenty, and all of them when nobody else waits', async () => {
  const log = [];
  await Promise.all([runInSlices(counting('b', 30, log), { background: true }), runInSlices(counting('P', 100, log))]);
  expect(log.join('')).toMatch(/^(P{20}b){4}P{20}b{26}$/);
});
