import { expect, test, vi } from 'vitest';
import { watchClock } from '../../src/game/core/housekeeping.js';
import { MODES } from '../../src/game/modes/index.js';
import { timedModes } from '../../src/store/tables/game.js';
import { startWorld } from '../support/world.js';

test("a mode's own clock is checked once set, again after a restart, and forgotten when it stops", async () => {
  const world = await startWorld();
  const checks = [];
  MODES.practice.checkClock = async ({ now }, id) => (checks.push(id) === 1 ? now + 3_600_000 : undefined);
  try {
    await world.app.service.run(async (action) => watchClock(action, 'practice', 'a:b', world.guild.id));
    await vi.waitUntil(() => checks.length === 1);
    await world.restart();
    await vi.waitUntil(async () => !(await world.app.service.store.get(timedModes, 'practice:a:b')));
    expect(checks).toEqual(['a:b', 'a:b']);
  } finally {
    delete MODES.practice.checkClock;
  }
});
