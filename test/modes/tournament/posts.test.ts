import { expect, test, vi } from 'vitest';
import { offers, PLAY } from '../../../scripts/buttons.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { outboxQueues } from '../../../src/store/tables/outbox.js';
import { sideDoor } from '../../faults/helpers.js';
import { allRows, erase } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import {
  addRanks,
  announcementOf,
  beat,
  create,
  delivered,
  open,
  pass,
  postsIn,
  ROUND_SECONDS,
  start,
  startHurriedWorld,
  tournamentsOn,
  unsentOn,
} from './helpers.js';

const isChannelCheck = ({ route }) => route === '/channels/{channel_id}';
const isPost = ({ method, route }) => method === 'POST' && route === '/channels/{channel_id}/messages';
const pingIn = (world) => world.standIn.current(postsIn(world).find(({ content }) => content));
const shown = (deadline: number) => `<t:${Math.floor(deadline / 1000)}:`;
const hasFailed = (world, kind: string) =>
  vi.waitUntil(
    async () => (await unsentOn(world))?.items.some(({ subject, failures }) => subject.kind === kind && failures > 0),
    20_000,
  );

/** A round has begun, and Discord has failed its ping. */
async function unpingedRound(fault) {
  const world = await startHurriedWorld({ expectTrouble: true, tickMs: 0 });
  await open(world, [world.red, world.blue]);
  await delivered(world);
  const heal = world.standIn.faults.failRequests({ status: 503, times: 999, ...fault });
  await world.red.command('tournament start');
  await hasFailed(world, 'round');
  return { world, heal };
}

test('a round cannot run out before its ping has gone, and has its whole time from then', async () => {
  const { world, heal } = await unpingedRound({ match: isChannelCheck });
  world.skip(2 * ROUND_SECONDS);
  await world.red.command('tournament status');
  expect((await tournamentsOn(world)).latest.stage).toBe('running');
  await world.stop();
  heal();
  world.skip(60);
  await world.restart();
  const { deadline } = (await delivered(world)).clock;
  expect(deadline).toBe(world.app.service.clock() + ROUND_SECONDS * 1000);
  expect(pingIn(world).content).toContain(shown(deadline));
  expect((await announcementOf(world)).embeds[0].description).toContain(shown(deadline));
});

test('a ping that arrived without its answer is redrawn with the deadline that counts', async () => {
  const { world, heal } = await unpingedRound({ match: isPost, when: 'after' });
  await world.stop();
  heal();
  world.skip(60);
  await world.restart();
  const { deadline } = (await delivered(world)).clock;
  expect(deadline).toBe(world.app.service.clock() + ROUND_SECONDS * 1000);
  expect(pingIn(world).content).toContain(shown(deadline));
  expect(world.blue.notifications()).toHaveLength(1);
});

test('a ping follows a deadline that an outage moved, and drops it when the round is over', async () => {
  const world = await startHurriedWorld({ tickMs: 0 });
  await start(world, [world.red, world.blue]);
  const first = (await delivered(world)).clock.deadline;
  await world.stop();
  world.skip(3600);
  await world.restart();
  const { deadline } = (await pass(world, 0)).clock;
  expect(deadline).toBeGreaterThan(first);
  expect(pingIn(world).content).toContain(shown(deadline));

  await beat(world, world.blue, world.red);
  expect(pingIn(world)).toShow(t('tournament-round-over', { round: t('tournament-final') }));
  expect([pingIn(world).content.includes('<t:'), offers(pingIn(world), PLAY)]).toEqual([false, false]);
});

test('what format 2 had yet to send goes out once, whatever its lease said', async () => {
  const { world, heal } = await unpingedRound({ match: isChannelCheck });
  const now = world.app.service.clock();
  const stored = await tournamentsOn(world);
  const tournamentId = stored.latest.id;
  const errands = [{ kind: 'round', round: 1 }, { kind: 'redraw' }].map((task, serial) => ({
    serial,
    tournamentId,
    task,
    tries: 1,
  }));
  const { clock, plan, rounds, ...rest } = stored.latest;
  const latest = { ...rest, deadline: clock.deadline, plan: { ...plan, start: undefined }, rounds, outcome: undefined };
  const data = { ...stored, latest, errands, nextSerial: 2, lease: { from: now, until: now + 15_000 } };
  await world.app.service.run(async ({ transaction }) =>
    transaction.delete(outboxQueues, `tournament:${world.guild.id}`),
  );
  await world.stop();
  heal();
  await sideDoor(world.databaseFile).write(
    `tallgrass:circuit:${world.guild.id}`,
    JSON.stringify({ value: { version: 1, data } }),
  );
  for (let starts = 0; starts < 2; starts++) {
    await world.restart();
    expect(offers(await announcementOf(world), PLAY)).toBe(true);
    expect(world.blue.notifications()).toHaveLength(1);
  }
});

test.each(['holds it', 'was given it without the bot hearing so'])(
  'erasure takes the prize role from a champion who %s, and then nothing names them',
  async (how) => {
    const world = await startHurriedWorld({ expectTrouble: true, tickMs: 0 });
    const { guild, red, blue, green, standIn } = world;
    const { prize } = addRanks(world);
    await start(world, [blue, green], { 'prize-role': prize });
    if (how === 'holds it') await beat(world, blue, green);
    else {
      standIn.faults.failRequests({ status: 502, when: 'after', times: 4, match: ({ method }) => method === 'PUT' });
      await blue.click(await announcementOf(world), PLAY);
      await delivered(world);
      world.skip(ROUND_SECONDS);
      await red.command('tournament status');
      await hasFailed(world, 'prize');
    }
    expect(guild.holdersOf(prize)).toEqual([blue.id]);
    world.skip(15);
    if (how !== 'holds it')
      standIn.faults.failRequests({ status: 502, times: 99, match: ({ method }) => method === 'PUT' });
    await erase(blue);
    await world.settled();
    await world.stop();
    world.skip(60);
    await world.restart();
    await delivered(world);
    expect(guild.holdersOf(prize)).toEqual([]);
    expect(JSON.stringify(await allRows(world))).not.toContain(blue.id);
  },
);

/** Blue wins by default, and the prize role's request fails. */
async function winWhileRolesFail(when: 'before' | 'after') {
  const world = await startHurriedWorld({ expectTrouble: true, tickMs: 0 });
  const { red, blue, green, standIn } = world;
  const { prize } = addRanks(world);
  await start(world, [blue, green], { 'prize-role': prize });
  standIn.faults.failRequests({ status: 502, when, times: 4, match: ({ method }) => method === 'PUT' });
  await red.command('tournament disqualify', { member: green });
  await hasFailed(world, 'prize');
  return { world, prize };
}

test('a prize role that waits to be tried again outlasts a tournament that is opened, cancelled and opened anew', async () => {
  const { world, prize } = await winWhileRolesFail('before');
  await create(world.red, { name: 'Nxet' });
  await world.red.command('tournament cancel');
  await create(world.red, { name: 'Next' });
  await world.passTime(15);
  await delivered(world);
  expect(world.guild.holdersOf(prize)).toEqual([world.blue.id]);
});

test('a prize role that was given unknown to the bot is still followed if its organiser then leaves', async () => {
  const { world, prize } = await winWhileRolesFail('after');
  world.guild.removeMember(world.red);
  await world.passTime(15);
  await delivered(world);
  await erase(world.blue);
  await delivered(world);
  expect(world.guild.holdersOf(prize)).toEqual([]);
});

test.each([
  { minutes: 15, style: 'T' },
  { minutes: 1440, style: 'f' },
])('a round of $minutes minutes shows a fixed time too, since phones freeze the other', async ({ minutes, style }) => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue], { 'round-minutes': minutes });
  expect(textOf(postsIn(world).at(-1))).toMatch(new RegExp(String.raw`<t:(\d+):R> \(<t:\1:${style}>\)`));
});
