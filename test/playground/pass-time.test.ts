import { expect, test } from 'vitest';
import { ACCEPT, offers } from '../../scripts/buttons.js';
import { DAY } from '../game/helpers.js';
import { open, startHurriedWorld } from '../modes/tournament/helpers.js';
import { startWorld } from '../support/world.js';

test('a challenge lapses when its time has passed, with nobody looking', async () => {
  const world = await startWorld({ settings: { challengeSeconds: 1800 } });
  const { message } = await world.red.command('challenge', { opponent: world.blue });
  const edits = [];
  world.standIn.onRequest(({ method, route }) => method === 'PATCH' && edits.push(route));
  await world.passTime(1700);
  expect(offers(world.standIn.current(message), ACCEPT)).toBe(true);
  await world.passTime(DAY);
  const lapsed = world.standIn.current(message);
  expect(offers(lapsed, ACCEPT)).toBe(false);
  // The token died after 15 minutes, and the edit was made at the deadline, not at the end of the day.
  expect(edits).toEqual(['/channels/{channel_id}/messages/{message_id}']);
  expect(Math.round((Date.parse(lapsed.edited_timestamp) - Date.parse(message.timestamp)) / 600_000)).toBe(3);
});

test('one move of the clock starts a tournament on time, and then ends its round on time', async () => {
  const world = await startHurriedWorld();
  const { red, blue, standIn } = world;
  await open(world, [red, blue], { 'starts-in': 90, 'round-minutes': 130 });
  const began = standIn.now();
  const postedAfter = new Set();
  standIn.onMessage(
    ({ kind }) => kind === 'created' && postedAfter.add(Math.round((standIn.now() - began) / 600_000) * 10),
  );
  await world.passTime(DAY);
  expect([...postedAfter]).toEqual(expect.arrayContaining([90, 90 + 130]));
  expect(blue.notifications()).not.toEqual([]);
});
