import { expect, test } from 'vitest';
import { ATTACK, AUTO, offers, ROLL, turnOn } from '../../scripts/buttons.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { playOut, run, tap } from '../game/helpers.js';
import { ends } from '../support/facts.js';
import { press, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

test.each([false, true])('every message that showed a battle shows its end (restarted: %s)', async (isRestarted) => {
  const world = await startWorld();
  const { red } = world;
  const copies = [await run(red, 'practice')];
  for (let again = 0; again < 3; again++) {
    await world.settled();
    copies.push(await run(red, 'battle resume'));
  }
  await world.passTime(3600);
  if (isRestarted) await world.restart();
  await tap(red, copies.at(-1), AUTO);
  for (const copy of copies) expect(offers(await ends(world, copy), ATTACK)).toBe(false);
});

test('a turn is drawn on the first message and the one used last, and the others wait for the end', async () => {
  const world = await startWorld();
  const { red, blue, standIn } = world;
  const first = await startBattle(world, red, blue);
  const copies = [];
  for (const member of [red, blue]) {
    await world.settled();
    copies.push(await run(member, 'battle resume'));
  }
  await world.settled();
  await tap(red, copies[0], ATTACK);
  await world.settled();
  await tap(blue, standIn.current(first), ATTACK);
  await world.stop();
  expect([first, ...copies].map((message) => turnOn(standIn.current(message)))).toEqual([2, 2, 1]);
});

test('an earlier message of a Risk match against the computer shows its end', async () => {
  const world = await startWorld();
  const first = await run(world.red, 'risk', { play: 'turns' });
  await world.settled();
  let copy = await run(world.red, 'battle resume');
  while (offers(copy, ROLL)) copy = await tap(world.red, copy, ROLL);
  expect(textOf(await ends(world, first))).toBe(textOf(copy));
});

test.each([
  { minutes: 5, isRedrawn: true },
  { minutes: 20, isRedrawn: false },
])('a private one does while its token lasts: after $minutes minutes, $isRedrawn', async ({ minutes, isRedrawn }) => {
  const world = await startWorld();
  const { red } = world;
  const first = await run(red, 'daily');
  await world.passTime(minutes * 60);
  await playOut(red, await run(red, 'battle resume'));
  await world.settled();
  // Stopping waits for every edit, and the world then checks that Discord refused none.
  await world.stop();
  expect(offers(world.standIn.current(first), ATTACK)).toBe(!isRedrawn);
});

test.each(['in a channel that the bot can post in', 'where it cannot'])(
  'the ping of an accepted challenge goes once the challenger has come, %s',
  async (where) => {
    const world = await startWorld();
    const { red, blue, standIn } = world;
    if (where === 'where it cannot') standIn.faults.denyPermissions(world.guild.general, ['SendMessages']);
    const battle = await startBattle(world, red, blue);
    await world.settled();
    const [ping] = red.notifications();
    await press(battle, [blue, ATTACK]);
    await world.settled();
    expect(standIn.current(ping)).toBeDefined();
    await press(battle, [red, ATTACK]);
    await expect.poll(() => standIn.current(ping)).toBeUndefined();
  },
);
