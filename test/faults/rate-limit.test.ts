import { expect, test } from 'vitest';
import { createRateLimit } from '../../src/discord/rate-limit.js';

test('a dear request takes more of the 30 tokens, and a refused one takes none', () => {
  let now = 0;
  const allows = createRateLimit(() => now);
  expect([12, 12, 12, 6, 1].map((cost) => allows('red', cost))).toEqual([true, true, false, true, false]);
  now += 2000;
  expect([11, 10].map((cost) => allows('red', cost))).toEqual([false, true]);
  expect([100, 1].map((cost) => allows('blue', cost))).toEqual([true, false]);
});
