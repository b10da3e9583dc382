import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ACCEPT, army, hasEnded, offers, SPECIAL, turnOn } from '../../scripts/buttons.js';
import { LONGEST_BLIP_MS } from '../../src/clock/host-clock.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { run, tap } from '../game/helpers.js';
import { battleOn, becomes, closes, ends, gameBehind } from '../support/facts.js';
import { startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { PATIENCE, startHost } from './helpers.js';

// The game's clock stands still until a test moves it, so an alarm looks at its game again every second.
const options = {
  settings: { turnSeconds: 1, challengeSeconds: 1 },
  tickMs: 0,
  standIn: { deadlineMs: PATIENCE.timeout },
};

const shownDeadline = (message) => Number(/<t:(\d+):R>/.exec(textOf(message))?.[1]);
const movesDeadline = (world, message) =>
  becomes(world, message, (edited) => shownDeadline(edited) !== shownDeadline(message));

const realNow = Date.now;

/** Sets the host's clock, with no time passing. */
function stepClock(world, seconds: number) {
  const aheadMs = Date.now() - realNow() + seconds * 1000;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + aheadMs);
  onTestFinished(() => spy.mockRestore());
  world.skip(seconds);
}

test('a silent network decides no battle, draft or challenge, and each is given its time again', async () => {
  const world = await startWorld(options);
  const { red, blue, green, standIn } = world;
  const battle = await startBattle(world, red, blue, { ranked: true });
  const draft = await tap(green, await run(red, 'risk', { opponent: green }), ACCEPT);
  const challenge = await run(green, 'risk', { opponent: blue });
  await world.settled();
  const stored = () => Promise.all([battle, draft, challenge].map((message) => gameBehind(world, message)));
  const before = await stored();

  const endSilence = standIn.faults.silenceNetwork();
  world.skip(600);
  await sleep(LONGEST_BLIP_MS + 2500);
  expect(await stored()).toEqual(before);
  endSilence();

  const redrawn = await Promise.all([battle, draft, challenge].map((message) => movesDeadline(world, message)));
  expect(redrawn.map(shownDeadline)).toEqual([battle, draft, challenge].map((old) => shownDeadline(old) + 600));
  expect(await battleOn(world, battle)).toMatchObject({ turns: 0, choosing: ['Red', 'Blue'] });
  expect((await gameBehind(world, draft)).armies).toEqual([null, null]);
  expect(offers(redrawn[2], ACCEPT)).toBe(true);

  world.skip(1);
  await Promise.all([ends(world, battle), closes(world, challenge)]);
  await becomes(world, draft, (message) => offers(message, army(4)));
});

test('a silence of a few seconds across the deadline does not cost the turn', async () => {
  const world = await startWorld({ ...options, settings: { turnSeconds: 12 } });
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  const endSilence = world.standIn.faults.silenceNetwork();
  const move = tap(world.red, battle, SPECIAL);
  world.skip(13);
  await sleep(LONGEST_BLIP_MS + 3000);
  endSilence();
  expect(await battleOn(world, await move)).toMatchObject({ turns: 0, choosing: ['Blue'] });
});

test.each(['takeShardAway', 'silenceNetwork'])('%s on one shard pauses its deadlines, and no others', async (fault) => {
  const world = await startWorld({ ...options, standIn: { ...options.standIn, shardCount: 2 } });
  const { standIn } = world;
  const [near, far] = [0, 1].map((shard) => standIn.addGuild({ shard }));
  const [red, blue] = ['Red', 'Blue'].map((name) => far.addMember({ name }));
  const cutOff = await startBattle(world, red, blue);
  const reachable = await startBattle(world, near.addMember({ name: 'Green' }), near.addMember({ name: 'Gold' }));
  await world.settled();

  const bringBack = standIn.faults[fault](fault === 'takeShardAway' ? 1 : { shard: 1 });
  world.skip(600);
  await ends(world, reachable);
  // Nor can a player have it enforced from a server that is still connected.
  const elsewhere = near.addMember({ name: 'Red', id: red.id });
  expect(await elsewhere.command('practice')).toBeRefused('busy');
  expect(turnOn(await run(elsewhere, 'battle resume'))).toBe(1);
  await sleep(LONGEST_BLIP_MS + 2000);

  bringBack();
  await movesDeadline(world, cutOff);
  expect(await battleOn(world, await tap(blue, cutOff, SPECIAL))).toMatchObject({ turns: 0, choosing: ['Red'] });
});

test.each([
  { past: 'past the deadline', seconds: 3600 },
  { past: 'through most of the turn', seconds: 70 },
])('a clock that steps $past gives the whole turn again', async ({ seconds }) => {
  const world = await startWorld({ tickMs: 0 });
  const battle = await startBattle(world, world.red, world.blue, { ranked: true });
  stepClock(world, seconds);
  await tap(world.red, battle, SPECIAL);
  world.skip(89);
  expect(await battleOn(world, await run(world.red, 'battle resume'))).toMatchObject({ turns: 0, choosing: ['Blue'] });
  world.skip(1);
  expect(await battleOn(world, await run(world.red, 'battle resume'))).toMatchObject({ turns: 1, onAuto: ['Blue'] });
});

test.each([
  { to: 'past', seconds: 3600 },
  { to: 'to just before', seconds: 838 },
])('a clock that steps $to a far deadline has it given again with nobody clicking', async ({ seconds }) => {
  const world = await startWorld({ ...options, settings: { turnSeconds: 840 } });
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  stepClock(world, seconds);
  expect(shownDeadline(await movesDeadline(world, battle))).toBe(shownDeadline(battle) + seconds);
});

test('a clock that steps back an hour does not hold a game up for an hour', async () => {
  const world = await startWorld(options);
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  stepClock(world, -3600);
  expect(turnOn(await movesDeadline(world, battle))).toBe(1);
  world.skip(1);
  await ends(world, battle);
});

test('time that is lost after a step back does not put the alarm off', async () => {
  const world = await startWorld({ ...options, settings: { turnSeconds: 4 } });
  const battle = await startBattle(world, world.red, world.blue);
  await world.settled();
  stepClock(world, -3600);
  // The bot looks at the host's clock whenever it hears anything.
  await run(world.green, 'help');
  stepClock(world, 60);
  expect(shownDeadline(await movesDeadline(world, battle))).toBe(shownDeadline(battle) - 3540);
});

test('a process that is frozen past a deadline gives the turn again', async () => {
  const { standIn, start } = await startHost();
  const guild = standIn.addGuild();
  const [red, blue] = ['Red', 'Blue'].map((name) => guild.addMember({ name }));
  const bot = await start({ TURN_SECONDS: '4' });
  const battle = await tap(blue, await run(red, 'challenge', { opponent: blue, ranked: true }), ACCEPT);
  await standIn.waitForMessage(({ pinged }) => pinged.includes(red.id));

  process.kill(bot.pid, 'SIGSTOP');
  await sleep(5000);
  process.kill(bot.pid, 'SIGCONT');
  const woken = await movesDeadline({ standIn }, battle);
  expect([hasEnded(woken), turnOn(woken)]).toEqual([false, 1]);
  await ends({ standIn }, battle);
});
