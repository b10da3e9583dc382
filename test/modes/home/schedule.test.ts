import { expect, test } from 'vitest';
import { homes } from '../../../src/modes/home/store/tables.js';
import { t } from '../../support/phrases.js';
import { eveningOf, jumpTo, playHere, postsFor, sent, setHome, startHomeWorld } from './helpers.js';

// Every world starts at noon UTC on Monday 2 March 2026. New York's clocks go forward on the 8th.

const show = (member) => member.command('settings show');
const mention = (channel) => `<#${channel.id}>`;

test('nothing is posted until a manager asks, and one manager is told of it once', async () => {
  const world = await startHomeWorld({ isNewServer: true });
  const { red, blue } = world;
  const other = world.guild.addMember({ name: 'Gold', manageServer: true });
  expect(await blue.command('help')).not.toShow(t('home-mention'));
  expect(await red.inDm().command('help')).not.toShow(t('home-mention'));
  expect(await red.command('help')).toShow(t('home-mention'));
  await world.restart();
  for (const manager of [red, other]) expect(await manager.command('help')).not.toShow(t('home-mention'));
  expect(await jumpTo(world, eveningOf(1))).toEqual([]);
  expect(await show(red)).toShow(t('home-setting'), t('home-state-off'));
});

test('it posts at once, then once a day in the first half of its local hour, until it is turned off', async () => {
  const world = await startHomeWorld();
  const { red, blue } = world;
  await red.command('settings timezone', { zone: 'new york' });
  await setHome(world, { hour: 9 });
  expect(postsFor(blue)).toHaveLength(1);
  const countsAt = async (...instants) => {
    const counts = [];
    for (const instant of instants) counts.push((await jumpTo(world, `2026-03-${instant}Z`)).length);
    return counts;
  };
  expect(await countsAt('02T14:30', '03T13:59', '03T14:30', '04T04:00')).toEqual([0, 0, 1, 0]);
  expect(await countsAt('07T13:59', '07T14:30', '08T12:59', '08T13:30')).toEqual([0, 1, 0, 1]);

  // Los Angeles has yet to reach nine, but this day has had its post.
  await red.command('settings timezone', { zone: 'America/Los_Angeles' });
  expect(await countsAt('08T16:30', '09T15:59', '09T16:30')).toEqual([0, 0, 1]);
  expect(await red.command('settings home', { off: true })).toShow(t('home-turned-off'));
  expect(await countsAt('16T16:30')).toEqual([0]);
});

test('a quiet server gets seven daily posts, four weekly ones, and then none until someone plays', async () => {
  const world = await startHomeWorld();
  const { red, blue } = world;
  await setHome(world);
  const posted = [];
  for (let day = 1; day <= 43; day++) {
    if ((await jumpTo(world, eveningOf(day))).length > 0) posted.push(day);
    if (day === 8) expect((await show(red)).text).toMatch(/weekly until someone plays/);
  }
  expect(posted).toEqual([1, 2, 3, 4, 5, 6, 7, 14, 21, 28, 35]);
  expect(postsFor(red)[6]).not.toShow(t('home-quiet-weekly'));
  expect(postsFor(red)[7]).toShow(t('home-quiet-weekly'));
  expect(postsFor(red).at(-1)).toShow(t('home-quiet-last'));
  expect(await show(red)).toShow(t('home-state-until-play', { channel: mention(world.guild.general) }));

  await playHere(blue.inDm());
  expect(await jumpTo(world, eveningOf(44))).toEqual([]);
  await playHere(blue);
  expect(await jumpTo(world, eveningOf(44) + 3_600_000)).toEqual([]);
  expect(await jumpTo(world, eveningOf(45))).toHaveLength(1);
  expect(await jumpTo(world, eveningOf(46))).toHaveLength(1);
}, 180_000);

test('a post missed while the bot was down is sent once if it is still that day', async () => {
  const world = await startHomeWorld();
  await setHome(world);
  async function backAt(instant) {
    const seconds = (Date.parse(instant) - world.app.service.clock()) / 1000;
    await world.stop();
    world.skip(seconds);
    await world.restart();
    await world.passTime(0);
    await sent(world);
    return postsFor(world.red).length - 1;
  }
  expect(await backAt('2026-03-04T01:00Z')).toBe(0);
  expect(await backAt('2026-03-06T23:00Z')).toBe(1);
  expect(await backAt('2026-03-06T23:30Z')).toBe(1);
});

test('a post outlasts more failures than the outbox allows, but not its day', async () => {
  const world = await startHomeWorld({ expectTrouble: true });
  await setHome(world);
  const match = ({ route }) => route.startsWith('/channels');
  const cutOff = () => world.standIn.faults.failRequests({ status: 503, times: 10_000, match });
  let restore = cutOff();
  for (let step = 0; step < 23; step++) await jumpTo(world, eveningOf(1) + step * 310_000);
  restore();
  expect(await jumpTo(world, '2026-03-03T23:00Z')).toHaveLength(1);
  restore = cutOff();
  await jumpTo(world, eveningOf(2));
  restore();
  expect(await jumpTo(world, '2026-03-05T00:01Z')).toEqual([]);
});

test('a lost permission, a channel limit or a deleted channel pauses it, and the settings say which', async () => {
  const world = await startHomeWorld({ expectTrouble: true });
  const { red, guild, standIn } = world;
  const channel = guild.addChannel({ name: 'news' });
  const there = red.in(channel);
  await setHome(world, {}, there);

  standIn.faults.denyPermissions(channel, ['ViewChannel']);
  expect(await there.command('settings home')).toBeRefused('home-cannot-post');
  expect(await jumpTo(world, eveningOf(1), there)).toEqual([]);
  expect(await show(red)).toShow(t('home-state-lacks-permission', { channel: mention(channel) }));
  standIn.faults.restorePermissions(channel);
  expect(await jumpTo(world, eveningOf(2), there)).toHaveLength(1);
  expect((await show(red)).text).not.toContain('⚠️');

  const limited = await red.select((await show(red)).message, [guild.general.id]);
  expect(limited).toShow(t('home-state-not-allowed', { channel: mention(channel) }));
  expect(await there.command('settings home')).toBeRefused('wrong-channel');
  expect(await jumpTo(world, eveningOf(3), there)).toEqual([]);
  await red.click(limited.message, /^channels:all/);

  const doomed = guild.addChannel({ name: 'doomed' });
  await setHome(world, {}, red.in(doomed));
  guild.deleteChannel(doomed);
  expect(await show(red)).toShow(t('home-state-channel-deleted'));
  await jumpTo(world, eveningOf(4));
  expect(await world.app.service.store.get(homes, guild.id)).toMatchObject({ schedule: { kind: 'channel-deleted' } });
  await setHome(world);
  expect(await jumpTo(world, eveningOf(5))).toHaveLength(1);
  const thread = guild.addThread({ name: 'secret', private: true });
  expect(await red.in(thread).command('settings home')).toBeRefused('home-private-thread');
});
