import { expect, test } from 'vitest';
import { AUTO, hasEnded } from '../../../scripts/buttons.js';
import { run, tap } from '../../game/helpers.js';
import { startWorld } from '../../support/world.js';
import { BY_TURNS, FIGHT, setOff } from './helpers.js';

test('a run under way fights on where it is, when a channel limit leaves that channel out', async () => {
  const world = await startWorld();
  const { red, blue, green, guild } = world;
  const [reds, blues] = [await setOff(red), await setOff(blue)];
  await red.select(await run(red, 'settings channels'), guild.addChannel({ name: 'arena' }));
  expect(await green.command('expedition')).toBeRefused('wrong-channel');
  expect(hasEnded(await tap(red, reds, FIGHT))).toBe(true);
  expect(hasEnded(await tap(blue, blues, BY_TURNS, AUTO))).toBe(true);
});
