import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { JOIN } from '../../../scripts/buttons.js';
import { runBackup } from '../../../src/cli/backup.js';
import { runRestore } from '../../../src/cli/restore.js';
import { LONGEST_BLIP_MS } from '../../../src/clock/host-clock.js';
import { allRows, erase, run } from '../../game/helpers.js';
import { battleOn, ends } from '../../support/facts.js';
import { t } from '../../support/phrases.js';
import { forfeit } from '../../support/play.js';
import {
  beat,
  championOf,
  delivered,
  gamesInHand,
  getUnderWay,
  open,
  pass,
  postsIn,
  pressPlay,
  ROUND_SECONDS,
  start,
  startHurriedWorld,
  tournamentsOn,
} from './helpers.js';

const isPost = ({ method, route }) => method === 'POST' && route === '/channels/{channel_id}/messages';
const roundPosts = (world) => postsIn(world).filter((message) => message.content.startsWith('🏆'));

test('a deleted announcement stops nothing', async () => {
  const world = await startHurriedWorld({ expectTrouble: true });
  const { red, blue } = world;
  world.standIn.faults.deleteMessage(await open(world, [red]));
  await blue.click(await run(blue, 'tournament status'), JOIN);
  await red.command('tournament start');
  expect(championOf(await beat(world, blue, red))).toBe('Blue');
  expect(world.standIn.refusals).toHaveLength(1);
});

test('where the bot may no longer post, status says so and the games go on; posts return with the permission', async () => {
  const world = await startHurriedWorld({ expectTrouble: true });
  const { red, blue, green, guild, standIn } = world;
  await open(world, [red, blue, green]);
  await delivered(world);
  standIn.faults.denyPermissions(guild.general);
  await red.command('tournament start');
  await delivered(world);
  const silenced = t('tournament-silenced', { channel: `<#${guild.general.id}>` });
  expect(await run(blue, 'tournament status')).toShow(silenced);
  await pressPlay(blue);
  const battle = (await pressPlay(green)).message;
  expect(battle.pinged).toEqual([blue.id]);

  standIn.faults.restorePermissions(guild.general);
  await forfeit(world, green, battle);
  await delivered(world);
  expect(roundPosts(world)).toHaveLength(1);
  expect(await run(blue, 'tournament status')).not.toShow(silenced);
});

test.each([
  { when: 'after', seconds: 15 },
  { when: 'before', seconds: 15 },
  { when: 'before', seconds: 600 },
])('a post that fails $when arriving, and is taken up $seconds s later, appears once', async ({ when, seconds }) => {
  const world = await startHurriedWorld({ expectTrouble: true, tickMs: 0 });
  const { faults } = world.standIn;
  await open(world, [world.red, world.blue]);
  const heal = faults.failRequests({ status: 500, when, times: 99, match: isPost });
  await world.red.command('tournament start');
  await vi.waitUntil(() => world.logs.some(({ msg }) => msg === 'A message could not be posted or edited'), 20_000);
  await world.stop();
  heal();
  world.skip(seconds);
  if (seconds > 180) faults.expireNonces();
  await world.restart();
  await delivered(world);
  expect(roundPosts(world)).toHaveLength(1);
  expect(world.blue.notifications()).toHaveLength(1);
});

test('a round that Discord could not be asked about is announced however late', async () => {
  const world = await startHurriedWorld({ expectTrouble: true, tickMs: 0 });
  await open(world, [world.red, world.blue]);
  await delivered(world);
  const match = ({ route }) => route === '/channels/{channel_id}';
  const heal = world.standIn.faults.failRequests({ status: 503, times: 99, match });
  await world.red.command('tournament start');
  await world.stop();
  heal();
  world.skip(3600);
  await world.restart();
  await delivered(world);
  expect(roundPosts(world)).toHaveLength(1);
});

test('a restart keeps check-ins and battles, and a round that ran out meanwhile is given its time again', async () => {
  const world = await startHurriedWorld({ tickMs: 0 });
  const { red, blue, green } = world;
  const gold = world.guild.addMember({ name: 'Gold' });
  await start(world, [red, blue, green, gold]);
  await pressPlay(gold);
  const battle = await getUnderWay(world, blue, green);
  await world.stop();
  world.skip(3600);
  await world.restart();
  await forfeit(world, blue, battle);
  expect(gamesInHand(await pass(world, ROUND_SECONDS - 1))).toEqual([['Red', 'Gold']]);
  expect(gamesInHand(await pass(world, 1))).toEqual([['Gold', 'Green']]);
  expect(roundPosts(world)).toHaveLength(2);
});

test('a backup taken in mid-round plays on to a champion in a new database', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green, folder } = world;
  await start(world, [red, blue, green]);
  const battle = await getUnderWay(world, blue, green);
  await delivered(world);
  const [file, databaseUrl] = [join(folder, 'cup.backup'), `sqlite://${join(folder, 'restored.sqlite')}`];
  await runBackup({ databaseUrl: `sqlite://${world.databaseFile}`, file });
  await runRestore({ databaseUrl, file });
  await world.restart({ databaseUrl });
  await forfeit(world, blue, battle);
  expect(championOf(await beat(world, green, red))).toBe('Green');
  expect(roundPosts(world)).toHaveLength(2);
});

const OUTAGES = {
  async 'a silent network'(world) {
    const end = world.standIn.faults.silenceNetwork();
    await sleep(6500 + LONGEST_BLIP_MS);
    world.skip(3600);
    end();
  },
  'a frozen host'(world) {
    for (const clock of [Date, performance]) moveOn(clock, 3_600_000);
    world.skip(3600);
  },
  'a clock that steps'(world) {
    moveOn(Date, 3_600_000);
    world.skip(3600);
  },
};

function moveOn(clock, ms: number) {
  const now = clock.now.bind(clock);
  const spy = vi.spyOn(clock, 'now').mockImplementation(() => now() + ms);
  onTestFinished(() => spy.mockRestore());
}

test.each(Object.keys(OUTAGES))('a round that ran out in %s is given its time again', async (outage) => {
  const world = await startHurriedWorld({ tickMs: 0, expectTrouble: true });
  await start(world, [world.red, world.blue]);
  // Discord is checked often only near a deadline, and the outages here last seconds of real time.
  world.skip(ROUND_SECONDS - 30);
  await pressPlay(world.blue);
  await delivered(world);
  const deadline = world.app.service.clock() + ROUND_SECONDS * 1000;
  await OUTAGES[outage](world);
  expect(await pass(world, 0)).toMatchObject({ stage: 'running', clock: { deadline: deadline + 3_600_000 } });
  expect(championOf(await pass(world, ROUND_SECONDS))).toBe('Blue');
});

test('an export holds a player’s part, and erasure leaves no trace of them and stops nothing', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green, standIn } = world;
  await start(world, [blue, green]);
  await beat(world, blue, green);
  await start(world, [red, blue, green], { name: 'Second' });
  const battle = await getUnderWay(world, blue, green);

  const [file] = (await run(blue, 'privacy export')).attachments;
  expect(JSON.parse(String(standIn.file(file.id).data)).tournaments).toMatchObject([
    { entered: [{ name: 'Second', seed: 1 }], won: [{ name: 'Cup' }] },
  ]);
  await erase(blue);
  expect((await battleOn(world, await ends(world, battle))).winner).toBe('Green');
  expect(gamesInHand(await delivered(world))).toEqual([['Red', 'Green']]);
  expect(JSON.stringify(await allRows(world))).not.toMatch(new RegExp(`${blue.id}|Blue`));
  expect((await tournamentsOn(world)).history).toMatchObject([
    { name: 'Cup', champion: { character: 'former-trainer' } },
  ]);
  expect(championOf(await beat(world, green, red))).toBe('Green');
});
