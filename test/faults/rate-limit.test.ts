import { expect, test } from 'vitest';
import { createRateLimit } from '../../src/discord/routing/rate-limit.js';

function clicksLeft(limit, userId) {
  let clicks = 0;
  while (limit.allows(userId)) clicks++;
  return clicks;
}

test('a search takes a token for ten slices and ten tokens at most, and a debt is waited off', () => {
  let now = 0;
  const limit = createRateLimit(() => now);
  limit.chargeSearch('red', 50);
  limit.chargeSearch('blue', 5000);
  expect(['red', 'blue', 'green'].map((user) => clicksLeft(limit, user))).toEqual([25, 20, 30]);
  limit.chargeSearch('red', 70);
  now += 2000;
  expect(['red', 'blue'].map((user) => clicksLeft(limit, user))).toEqual([3, 10]);
});

test('a clock that is set back locks nobody out, and the limit still holds', () => {
  let now = 3_600_000;
  const limit = createRateLimit(() => now);
  limit.allows('red');
  now = 0;
  expect(clicksLeft(limit, 'red')).toBe(30);
});
