import { expect, test } from 'vitest';
import { ACCEPT, CANCEL, DECLINE, offers } from '../../scripts/buttons.js';
import { sweepUnanswered } from '../../src/game/challenges/unanswered.js';
import { unansweredChallenges } from '../../src/store/tables/unanswered.js';
import { erase, gameIdOf, run, tap } from '../game/helpers.js';
import { giveUp, setOff, SHARE_RUN } from '../modes/expedition/helpers.js';
import { becomes } from '../support/facts.js';
import { expectRefusal, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

test.each(['block', 'decline'])("a %s closes that member's other challenges, and nobody else's", async (how) => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const sent = [await run(blue, 'challenge', { opponent: red }), await run(blue, 'risk', { opponent: red })];
  const other = await run(green, 'challenge', { opponent: red });
  if (how === 'block') sent.push(await run(red, 'challenge', { opponent: blue }));
  await world.settled();
  await (how === 'block' ? red.command('block', { member: blue }) : red.click(sent[0], DECLINE));
  for (const message of sent) await becomes(world, message, (edited) => !offers(edited, ACCEPT));
  expect(await blue.command('battle resume')).toBeRefused('nothing-to-resume');
  expect(gameIdOf(await run(red, 'battle resume'))).toBe(gameIdOf(other));
});

test('one member can send another three unaccepted challenges an hour, whatever they try', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const challenge = () => blue.command('challenge', { opponent: red });
  for (let sent = 0; sent < 2; sent++) await tap(blue, (await challenge()).message, CANCEL);
  await challenge();
  await expectRefusal(world, challenge, 'too-many-unaccepted', 'Red');
  await erase(blue);
  world.skip(3500);
  expect(await blue.command('risk', { opponent: red })).toBeRefused('too-many-unaccepted');
  expect((await green.command('challenge', { opponent: red })).pinged).toEqual([red.id]);
  expect((await blue.command('challenge', { opponent: green })).pinged).toEqual([green.id]);
  world.skip(100);
  expect((await challenge()).pinged).toEqual([red.id]);

  const { service } = world.app;
  await sweepUnanswered(service);
  expect(await service.store.get(unansweredChallenges, red.id)).toHaveLength(2);
  world.skip(3600);
  await sweepUnanswered(service);
  expect(await service.store.get(unansweredChallenges, red.id)).toBeUndefined();
});

test('challenges that are accepted count for nothing', async () => {
  const world = await startWorld();
  for (let played = 0; played < 3; played++) await startBattle(world, world.blue, world.red, { play: 'instant' });
  expect((await world.blue.command('challenge', { opponent: world.red })).pinged).toEqual([world.red.id]);
});

test('an expedition is shared once a channel, and in ten at most', async () => {
  const world = await startWorld();
  await giveUp(world.red, await setOff(world.red));
  const share = async (member) => member.click(await run(member, 'expedition'), SHARE_RUN);
  const seats = Array.from({ length: 11 }, () => world.standIn.addGuild().addMember({ name: 'Red', id: world.red.id }));
  for (const seat of seats.slice(0, 10)) expect((await share(seat)).private).toBe(false);
  expect(await share(seats[0])).toBeRefused('already-shared');
  expect(await share(seats[10])).toBeRefused('shared-enough');
});
