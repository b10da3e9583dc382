import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { SPECIAL, turnOn } from '../../scripts/buttons.js';
import { games } from '../../src/store/tables/game.js';
import { gameIdOf, tap } from '../game/helpers.js';
import { battleOn, becomes } from '../support/facts.js';
import { startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';
import { PATIENCE, sideDoor } from './helpers.js';

const options = { settings: { turnSeconds: 1 }, tickMs: 0, standIn: { deadlineMs: PATIENCE.timeout } };

const logged = (world: World, text: string) =>
  vi.waitUntil(() => world.logs.some(({ msg }) => String(msg).includes(text)), PATIENCE);

test.each([
  { returns: 'resumes', resumable: true },
  { returns: 'logs in afresh', resumable: false },
])('a turn lost while the gateway is away is given again when the bot $returns', async ({ resumable }) => {
  const world = await startWorld(options);
  const { red, blue, standIn } = world;
  const battle = await startBattle(world, red, blue);
  let reopen!: () => void;
  standIn.faults.dropGateways({ resumable, code: 4000, until: new Promise((resolve) => (reopen = resolve)) });
  await logged(world, 'Reconnecting');
  world.skip(600);
  // The deadline's alarm comes due meanwhile.
  await sleep(1500);
  expect(await world.app.service.store.get(games, gameIdOf(battle))).not.toHaveProperty('result');

  reopen();
  await vi.waitUntil(() => standIn.connectedShards.length > 0, PATIENCE);
  expect(await battleOn(world, await tap(world.red, battle, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Blue'] });
  world.skip(1);
  await becomes(world, battle, (message) => turnOn(message) === 2);
});

test('a bot that is down for most of a turn, and back before its deadline, gives the whole turn again', async () => {
  const world = await startWorld({ tickMs: 0 });
  const battle = await startBattle(world, world.red, world.blue);
  await world.stop();
  world.skip(80);
  await world.restart();
  world.skip(89);
  expect(await battleOn(world, await tap(world.red, battle, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Blue'] });
});

test('a turn lost while the database is away is given again', async () => {
  const world = await startWorld({ ...options, expectTrouble: true });
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  const door = sideDoor(world.databaseFile);
  await door.query('ALTER TABLE keyv RENAME TO aside');
  world.skip(600);
  world.logs.length = 0;
  await logged(world, 'A deadline could not be checked');
  await door.query('ALTER TABLE aside RENAME TO keyv');
  expect(await battleOn(world, await tap(world.red, battle, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Blue'] });
});

test('a click that a locked database refuses at the last moment does not cost the turn', async () => {
  const world = await startWorld({ tickMs: 0, standIn: options.standIn, expectTrouble: true });
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  const door = sideDoor(world.databaseFile);
  await door.query('BEGIN IMMEDIATE');
  world.skip(89);
  await world.red.click(battle, SPECIAL);
  await logged(world, 'An interaction failed');
  await door.query('ROLLBACK');
  world.skip(30);
  expect(await battleOn(world, await tap(world.red, battle, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Blue'] });
});

test.each([true, false])(
  'an opponent keeps the turn that is given again, whatever the other starts (ranked: %s)',
  async (ranked) => {
    const world = await startWorld({ tickMs: 0 });
    const { red, blue } = world;
    const battle = await startBattle(world, red, blue, { ranked });
    await world.stop();
    world.skip(600);
    await world.restart();
    expect(await red.command('practice')).toBeRefused('busy');
    expect(await battleOn(world, await tap(blue, battle, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Red'] });
  },
);
