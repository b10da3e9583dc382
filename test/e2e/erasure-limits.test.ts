import { expect, test } from 'vitest';
import { ATTACK } from '../../scripts/buttons.js';
import { carriedUsage, pseudonymOf } from '../../src/store/tables/erasure.js';
import { allRows, DAY, erase, run, solveDaily, tap, trainerOf } from '../game/helpers.js';
import { giveUp, runOf, setOff } from '../modes/expedition/helpers.js';
import { startWorld } from '../support/world.js';

test("erasing gives back none of the week's scored attempts, and the count goes with the week", async () => {
  const world = await startWorld();
  const { red } = world;
  for (const outcome of ['scored', 'scored', 'scored', 'practice', 'practice']) {
    await giveUp(red, await setOff(red));
    expect(await runOf(world, red)).toMatchObject({ outcome });
    await erase(red);
  }
  await erase(red);
  expect(JSON.stringify(await allRows(world))).not.toContain(red.id);
  const carried = () => world.app.service.store.get(carriedUsage, pseudonymOf(red.id));
  expect(await carried()).toEqual({ 'expedition:2026-W10': { used: 3, until: Date.parse('2026-03-09') } });

  world.skip(7 * DAY);
  await world.restart();
  await expect.poll(carried, { timeout: 10_000 }).toBeUndefined();
  await setOff(red);
  expect(await runOf(world, red)).toMatchObject({ attempt: 1 });
});

test("erasing gives back neither the day's tries nor its shares", async () => {
  const world = await startWorld();
  const { red } = world;
  for (let tries = 0; tries < 2; tries++) {
    await tap(red, await run(red, 'daily'), ATTACK);
    await erase(red);
  }
  for (let shares = 0; shares < 10; shares++) {
    await tap(red, await solveDaily(world, red), /^share/);
    expect((await trainerOf(world, red))!.daily.solved).toMatchObject({ attempts: 3 + shares });
    await erase(red);
  }
  expect(await red.click(await solveDaily(world, red), /^share/)).toBeRefused('shared-enough');

  world.skip(DAY);
  await solveDaily(world, red);
  expect((await trainerOf(world, red))!.daily.solved).toMatchObject({ attempts: 1 });
});
