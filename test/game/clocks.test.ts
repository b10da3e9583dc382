import { expect, test, vi } from 'vitest';
import { MODES } from '../../src/cli/modes.js';
import { watchClock } from '../../src/game/core/housekeeping.js';
import { timers } from '../../src/store/tables/timers.js';
import { sideDoor } from '../faults/helpers.js';
import { postedIn, SOURCES, startReleased } from '../support/released.js';
import { startWorld } from '../support/world.js';

test("a mode's own clock is checked once set, again after a restart, and forgotten when it stops", async () => {
  const world = await startWorld();
  const checks = [];
  MODES.practice.hooks.checkClock = async ({ now }, id) => (checks.push(id) === 1 ? now + 3_600_000 : undefined);
  try {
    await world.app.service.run(async (action) => watchClock(action, 'practice', 'a:b', world.guild.id));
    await vi.waitUntil(() => checks.length === 1);
    await world.restart();
    await vi.waitUntil(async () => !(await world.app.service.store.get(timers, 'practice:a:b')));
    expect(checks).toEqual(['a:b', 'a:b']);
  } finally {
    delete MODES.practice.hooks.checkClock;
  }
});

test.each(SOURCES)("the tournament's timer in format 2's %s moves to the one table", async (source) => {
  const { world } = await startReleased(2, source, 420);
  const { serverId } = postedIn(2);
  const door = sideDoor(world.databaseFile);
  await vi.waitUntil(async () => !(await door.read(`tallgrass:clock:tournament:${serverId}`)));
  expect(await world.app.service.store.get(timers, `tournament:${serverId}`)).toEqual({ serverId });
});
