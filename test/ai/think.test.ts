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
