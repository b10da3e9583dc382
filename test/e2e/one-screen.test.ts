import { expect, test } from 'vitest';
import { ATTACK, offers, ROLL, SPECIAL } from '../../scripts/buttons.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { run, tap } from '../game/helpers.js';
import { startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Title and markdown included. */
function expectToFit(texts: string[], name: string) {
  const size = {
    lines: median(texts.map((text) => text.split('\n').length)),
    length: median(texts.map((text) => text.length)),
  };
  if (process.env.SHOW_SIZES) process.stderr.write(`${name}: ${JSON.stringify(size)} over ${texts.length}\n`);
  expect(size.lines, name).toBeLessThanOrEqual(14);
  expect(size.length, name).toBeLessThanOrEqual(600);
}

/** Every fifth turn is a Special. */
async function playThrough(message, members, turns: string[]) {
  for (let turn = 1; offers(message, ATTACK); turn++) {
    turns.push(textOf(message));
    for (const member of members) message = await tap(member, message, turn % 5 === 0 ? SPECIAL : ATTACK);
  }
  return textOf(message);
}

const inMode = (round: number) => ({ mode: ['set', 'rotate', 'optimise'][round] });

test.each([
  ['challenge', 2, (world, round) => startBattle(world, world.red, world.blue, inMode(round))],
  ['practice', 1, ({ red }, round) => run(red, 'practice', inMode(round))],
  ['tower', 1, ({ red }) => run(red, 'tower climb', { play: 'turns' })],
])(
  'the median %s turn of full teams is at most 14 lines and 600 characters, as is its end',
  async (name, players, start) => {
    const world = await startWorld();
    const [turns, ends] = [[], []];
    for (let round = 0; round < 3; round++) {
      ends.push(await playThrough(await start(world, round), [world.red, world.blue].slice(0, players), turns));
    }
    expectToFit(turns, `${name} turn`);
    expectToFit(ends, `${name} end`);
  },
);

test('with its picture, a turn between members is at most 10 lines', async () => {
  const world = await startWorld({ settings: { pictures: true } });
  const { red, blue } = world;
  const lines = [];
  let message = await startBattle(world, red, blue, { teams: 'dealt' });
  for (let turn = 0; turn < 6; turn++) {
    if (message.attachments.length > 0) lines.push(textOf(message).split('\n').length);
    message = await tap(blue, await tap(red, message, ATTACK), ATTACK);
  }
  expect(median(lines)).toBeLessThanOrEqual(10);
});

test('a round of Risk, and its result, are at most 14 lines and 600 characters', async () => {
  const { red } = await startWorld();
  const [rounds, results] = [[], []];
  for (let match = 0; match < 3; match++) {
    let message = await run(red, 'risk', { play: 'turns' });
    for (; offers(message, ROLL); message = await tap(red, message, ROLL)) rounds.push(textOf(message));
    results.push(textOf(await run(red, 'risk')));
  }
  expectToFit(rounds, 'Risk round');
  expectToFit(results, 'Risk result');
});
