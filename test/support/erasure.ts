import { expect } from 'vitest';
import { erasureChecks } from '../../src/store/tables/erasure.js';
import { allRows } from '../game/helpers.js';
import type { World } from './world.js';

/** The keys of the rows that hold any of these texts. */
export async function rowsNaming(world: World, ...texts: string[]) {
  const rows = await allRows(world);
  return rows.filter(({ key, value }) => texts.some((text) => (key + value).includes(text))).map(({ key }) => key);
}

/** Starts the bot again after this long, which sets housekeeping off, and waits for the scans that are due. */
export async function afterHousekeeping(world: World, seconds = 0) {
  await world.stop();
  world.skip(seconds);
  await world.restart();
  const { store, clock } = world.app.service;
  const startedAt = clock();
  async function due() {
    const checks = [];
    for await (const id of store.ids(erasureChecks)) checks.push(await store.get(erasureChecks, id));
    return checks.filter((check) => check?.dueAt <= startedAt);
  }
  await expect.poll(due, { timeout: 20_000 }).toEqual([]);
  await world.settled();
}
