import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { DAY, gameIdOf, run } from '../../game/helpers.js';
import { startWorld } from '../../support/world.js';
import { answerDuel, sendDuel } from './helpers.js';

test('history lists a duel by when it was played, however much its challenger has played since sealing', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const card = await sendDuel(world, red, { opponent: blue });
  for (let played = 0; played < 10; played++) {
    await world.passTime(10);
    await run(red, 'risk', { budget: 10 });
  }
  await world.passTime(DAY);
  const result = await answerDuel(world, blue, card);

  const history = await run(red, 'battle history');
  const { options } = history.components[0].components[0];
  expect([options.length, options[0].value]).toEqual([10, gameIdOf(result)]);
  const [duelAt, riskAt] = [...textOf(history).matchAll(/<t:(\d+):R>/g)].map(([, seconds]) => Number(seconds));
  expect(duelAt - riskAt).toBeGreaterThanOrEqual(DAY);
});
