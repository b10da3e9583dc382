import { expect, test } from 'vitest';
import { ATTACK, AUTO, offers, REPLAY, RETRY, REVIEW, SPECIAL, turnOn } from '../../../scripts/buttons.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { allRows, erase, gameIdOf, playOut, run, tap } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { startWorld } from '../../support/world.js';

test('progress outlasts a restart, is exported, and is erased', async () => {
  const world = await startWorld();
  const { red } = world;
  await playOut(red, await run(red, 'learn'));
  await world.restart();
  const second = await tap(red, await run(red, 'learn'), SPECIAL);
  expect(second).toShow(t('lesson-types-name'));
  const resumed = await run(red.inDm(), 'learn');
  expect([gameIdOf(resumed), turnOn(resumed)]).toEqual([gameIdOf(second), 2]);
  expect(turnOn(await tap(red, await run(red, 'battle resume'), ATTACK))).toBe(3);

  const exported = await run(red, 'privacy export');
  expect(JSON.parse(world.standIn.file(exported.attachments[0].id).data.toString()).lessonsPassed).toEqual(['attack']);
  await erase(red);
  expect(JSON.stringify(await allRows(world))).not.toContain(red.id);
  expect(await run(red, 'learn')).toShow(t('lesson-attack-name'));
});

test("/help and a player's first battle point to the lessons, and no later battle does", async () => {
  const { red, blue } = await startWorld();
  const invites = (message) => textOf(message).includes(t('lesson-invitation'));
  expect(await red.command('help')).toShow(t('help-learn'));
  const first = await run(red, 'practice');
  expect(invites(first)).toBe(true);
  expect(invites(await tap(red, first, AUTO))).toBe(false);
  expect(invites(await run(red, 'practice'))).toBe(false);

  expect(invites(await run(blue, 'learn'))).toBe(false);
  expect(invites(await run(blue, 'practice'))).toBe(false);
});

test('a lesson in the history offers no retry, which would be public, and refuses a button posted before', async () => {
  const { red, blue } = await startWorld();
  const lesson = await run(red, 'learn');
  await playOut(red, lesson, 'S');
  const history = await run(red, 'battle history');
  for (const button of [REVIEW, REPLAY]) expect(offers(await tap(red, history, button), RETRY)).toBe(false);
  expect(await red.click(history, { customId: `retry:${gameIdOf(lesson)}:1` })).toBeRefused('never-retried');
  expect(blue.messages()).toEqual([]);
});
