import { expect, test, vi } from 'vitest';
import { games } from '../../src/store/tables/game.js';
import { gameIdOf } from '../game/helpers.js';
import { shows, startBattle } from '../support/play.js';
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
  // The deadline's timer looks at the game meanwhile.
  const run = vi.spyOn(world.app.service, 'run');
  await vi.waitUntil(() => run.mock.settledResults.some(({ type }) => type === 'fulfilled'), PATIENCE);
  expect(await world.app.service.store.get(games, gameIdOf(battle))).not.toHaveProperty('result');

  reopen();
  await vi.waitUntil(() => standIn.connectedShards.length > 0, PATIENCE);
  expect((await red.click(battle, 'Special')).text).toMatch(/Turn 1[^]*Blue\*\* is choosing/);
  world.skip(1);
  await shows(world, battle, 'Turn 2');
});

test('a turn lost while the database is away is given again', async () => {
  const world = await startWorld({ ...options, expectTrouble: true });
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  const door = sideDoor(world.databaseFile);
  await door.query('ALTER TABLE keyv RENAME TO aside');
  world.skip(600);
  await logged(world, 'A deadline could not be checked');
  await door.query('ALTER TABLE aside RENAME TO keyv');
  expect((await world.red.click(battle, 'Special')).text).toMatch(/Turn 1[^]*Blue\*\* is choosing/);
});
