import { expect, test } from 'vitest';
import { acknowledged, Crowd } from '../../bench/load/crowd.js';
import { command } from '../../bench/load/mix.js';
import { startWorld } from '../support/world.js';

test('the benchmarks do not count a player who was turned away as served', async () => {
  const { red } = await startWorld({ tickMs: 0 });
  const crowd = new Crowd(Array.from({ length: 40 }, () => command(red, 'help')));
  const tally = await crowd.flatOut(40);
  // While the clock stands still, the rate limit allows one burst of 30.
  expect([acknowledged(tally), tally.latencies.length]).toEqual([30, 40]);
});
