import { expect, test } from 'vitest';
import { ATTACK, PUZZLE, REVIEW, SHARE } from '../../scripts/buttons.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { DAY, gameIdOf, playOut, run, solutionOn, solveDaily, tap, trainerOf } from '../game/helpers.js';
import { labels } from '../support/play.js';
import { startWorld } from '../support/world.js';

// Every world starts at noon on Monday 2 March 2026.

test('one private puzzle for everyone: attacking loses, retries are free, and the share spoils nothing', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const opened = await red.command('daily');
  expect(opened.private).toBe(true);
  expect(opened.text).toMatch(/Daily puzzle 2026-03-02[^]*★☆☆☆☆☆☆[^]*always attacks/);
  await world.restart();
  expect((await blue.inDm().command('daily')).text.replace('Blue', 'Red')).toBe(opened.text);

  const id = gameIdOf(opened.message!);
  const lost = await playOut(red, opened.message!);
  expect(textOf(lost)).toContain('**Puzzle** wins');
  expect(labels(lost)).toEqual(['Try again']);
  for (const customId of [
    `review:${id}`,
    `retry:${id}:1`,
    `replay:${id}:0:open`,
    `log:${id}:0:open`,
    `rematch:${id}`,
  ]) {
    expect(await red.click(lost, { customId })).toBeRefused('puzzle-is-secret');
  }
  const second = await tap(red, lost, PUZZLE, ATTACK);
  expect((await red.command('daily')).text).toBe(textOf(second));
  const solved = await playOut(red, await tap(red, second, PUZZLE), await solutionOn(world, '2026-03-02'));
  expect(textOf(solved)).toMatch(/\*\*Red\*\* wins[^]*🟥🟥🟩 Solved in 3 tries\n🔥 Streak: 1 day/);
  expect((await red.command('daily')).text).toContain('Solved in 3 tries');
  expect((await red.command('battle history')).text).toContain('no finished games');
  expect(await trainerOf(world, red)).toMatchObject({ team: [], pokedex: [], record: { wins: 0, losses: 0 } });
  expect(green.messages()).toEqual([]);

  await red.click(solved, SHARE);
  expect(await red.click(solved, SHARE)).toBeRefused('already-shared');
  const [shared, ...others] = green.messages().map(textOf);
  expect(others).toEqual([]);
  expect(shared).toMatch(/\*\*Red\*\* solved it[^]*3 tries/);
  for (const word of ['Attack', 'Special', ...world.app.service.pack.species.map(({ name }) => name)]) {
    expect(shared).not.toContain(word);
  }

  world.skip(DAY);
  expect((await red.command('daily')).text).toMatch(/2026-03-03[^]*★★☆☆☆☆☆/);
  const history = await run(red, 'battle history');
  expect(textOf(history)).toContain('Daily puzzle 2026-03-02');
  expect((await red.click(history, REVIEW)).text).toContain('You won');
});

test('streaks count calendar days, follow a member to a second server, and drop off when they lapse', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const ladder = async (member = red) => (await member.command('ladder', { game: 'daily' })).text;
  world.skip(11.9 * 3600);
  await solveDaily(world, red);
  await solveDaily(world, blue);
  world.skip(600);
  expect(textOf(await solveDaily(world, red))).toContain('Streak: 2 days');
  expect(await ladder()).toMatch(/🥇 \*\*Red\*\* · 🔥 2 days\n🥈 \*\*Blue\*\* · 🔥 1 day/);

  const away = world.standIn.addGuild().addMember({ name: 'Red', id: red.id, nick: 'Crimson' });
  expect(await ladder(away)).toContain('Nobody is on this ladder');
  await away.command('daily');
  expect(await ladder(away)).toMatch(/🥇 \*\*Crimson\*\* · 🔥 2 days\nYour place: 1 of 1/);

  world.skip(1.9 * DAY);
  expect(await ladder()).not.toContain('Blue');
  expect((await blue.command('trainer')).text).toContain('Streak: 0 days\nBest: 1 day');
  expect(textOf(await solveDaily(world, red))).toContain('Streak: 3 days');
  expect(textOf(await solveDaily(world, blue))).toContain('Streak: 1 day');
  expect(await ladder(away)).toContain('**Crimson** · 🔥 3 days');
});

test('an attempt may run past midnight, but one left lying cannot mend a streak', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const solution = await solutionOn(world, '2026-03-02');
  const [prompt, late] = [await run(red, 'daily'), await run(blue, 'daily')];
  world.skip(12 * 3600 + 300);
  expect(textOf(await playOut(red, prompt, solution))).toContain('Streak: 1 day');
  expect((await red.command('battle history')).text).toContain('no finished games');
  expect(textOf(await solveDaily(world, red))).toContain('Streak: 2 days');

  world.skip(3600);
  const tooLate = await playOut(blue, late, solution);
  expect(textOf(tooLate)).toContain('adds nothing to your streak');
  const today = await tap(blue, tooLate, PUZZLE);
  expect(textOf(await playOut(blue, today, await solutionOn(world, '2026-03-03')))).toContain('Streak: 1 day');
});
