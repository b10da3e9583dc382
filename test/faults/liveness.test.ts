import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { SPECIAL, turnOn } from '../../scripts/buttons.js';
import { run } from '../game/helpers.js';
import { battleOn, becomes, gameBehind } from '../support/facts.js';
import { startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';
import { PATIENCE } from './helpers.js';

const logged = (world: World, text: string) =>
  vi.waitUntil(() => world.logs.some(({ msg }) => String(msg).includes(text)), PATIENCE);

function countChecks({ standIn }: World) {
  const checks = [];
  standIn.onRequest(({ route }) => route === '/users/@me' && checks.push(performance.now()));
  return checks;
}

test('an API that fails while the gateway works decides nothing, even for a click that gets through', async () => {
  const world = await startWorld({ settings: { turnSeconds: 1 }, tickMs: 0, expectTrouble: true });
  const { red, blue, standIn } = world;
  const battle = await startBattle(world, red, blue, { ranked: true });
  await world.settled();
  const { deadline } = await gameBehind(world, battle);

  const recover = standIn.faults.failRequests({ status: 503, times: Infinity });
  world.skip(60);
  await logged(world, 'API is not answering');
  void red.click(battle, SPECIAL);
  await vi.waitUntil(async () => (await gameBehind(world, battle)).pending[0], PATIENCE);
  await sleep(1500);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 0, choosing: ['Blue'], onAuto: [] });

  recover();
  await vi.waitUntil(async () => (await gameBehind(world, battle)).deadline === deadline + 60_000, PATIENCE);
  world.skip(1);
  await becomes(world, battle, (message) => turnOn(message) === 2);
});

test('nor does an outage of answers alone, through which every check of the API passes', async () => {
  const world = await startWorld({ settings: { turnSeconds: 1 }, tickMs: 0, expectTrouble: true });
  const { red, blue, standIn } = world;
  const battle = await startBattle(world, red, blue, { ranked: true });
  await world.settled();
  const { deadline } = await gameBehind(world, battle);

  const match = ({ route }) => route.endsWith('/callback');
  const recover = standIn.faults.failRequests({ status: 503, times: Infinity, match });
  void red.click(battle, SPECIAL);
  await logged(world, 'An answer did not reach Discord');
  world.skip(60);
  await sleep(2500);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 0, choosing: ['Blue'], onAuto: [] });

  recover();
  await world.green.command('help');
  await vi.waitUntil(async () => (await gameBehind(world, battle)).deadline === deadline + 60_000, PATIENCE);
  world.skip(1);
  await becomes(world, battle, (message) => turnOn(message) === 2);
});

test('the API is checked only while a deadline runs, and once for any number of games', async () => {
  const world = await startWorld({ settings: { challengeSeconds: 1 }, tickMs: 0 });
  const checks = countChecks(world);
  await sleep(3200);
  expect(checks).toEqual([]);
  for (let game = 0; game < 10; game++)
    await run(world.guild.addMember({ name: `A${game}` }), 'risk', { opponent: world.guild.addMember({ name: 'B' }) });
  const from = performance.now();
  checks.length = 0;
  await vi.waitUntil(() => checks.length >= 3, PATIENCE);
  expect(performance.now() - from).toBeGreaterThan(3000);
});

test.each([
  { spells: 'a short restart', gaps: [[30, 2]], moved: 0 },
  {
    spells: 'short restarts that are far apart',
    gaps: [
      [20, 2],
      [20, 2],
      [20, 2],
    ],
    moved: 0,
  },
  { spells: 'a restart of over a tenth of the turn', gaps: [[30, 10]], moved: 40 },
  { spells: 'a short restart at the last moment', gaps: [[86, 2]], moved: 88 },
  {
    spells: 'a long restart that a short one follows',
    gaps: [
      [10, 20],
      [20, 2],
    ],
    moved: 30,
  },
])('$spells moves the deadline by $moved seconds', async ({ gaps, moved }) => {
  const world = await startWorld({ tickMs: 0, standIn: { shardCount: 2 } });
  const far = world.standIn.addGuild({ shard: 1 });
  const [red, blue] = ['Red', 'Blue'].map((name) => far.addMember({ name }));
  const battle = await startBattle(world, red, blue);
  const { deadline } = await gameBehind(world, battle);
  for (const [up, down] of gaps) {
    await run(red, 'battle resume');
    await world.settled();
    world.skip(up);
    await world.stop();
    world.skip(down);
    await world.restart();
  }
  await run(red, 'battle resume');
  expect((await gameBehind(world, battle)).deadline).toBe(deadline + moved * 1000);
});

test("a shard's time away is its own, whichever process served the others meanwhile", async () => {
  const world = await startWorld({ tickMs: 0, standIn: { shardCount: 2 } });
  const games = [];
  for (const shard of [0, 1]) {
    const guild = world.standIn.addGuild({ shard });
    const [red, blue] = ['Red', 'Blue'].map((name) => guild.addMember({ name }));
    games.push({ red, battle: await startBattle(world, red, blue) });
  }
  await world.settled();
  const { deadline } = await gameBehind(world, games[0].battle);
  await world.restart({ shards: { ids: [0], count: 2 } });
  await run(games[0].red, 'battle resume');
  await world.settled();
  world.skip(40);
  await world.restart();
  for (const { red } of games) await run(red, 'battle resume');
  const after = await Promise.all(games.map(({ battle }) => gameBehind(world, battle)));
  expect(after.map((game) => game.deadline - deadline)).toEqual([0, 40_000]);
});
