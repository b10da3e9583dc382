import { expect, test } from 'vitest';
import { ATTACK, PUZZLE, REVIEW, SHARE } from '../../../scripts/buttons.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { DAY, gameIdOf, playOut, run, solutionOn, solveDaily, tap, trainerOf } from '../../game/helpers.js';
import { battleOn } from '../../support/facts.js';
import { bold, place, streak, t } from '../../support/phrases.js';
import { expectRefusal, labels } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

// Every world starts at noon on Monday 2 March 2026.

test('one private puzzle for everyone: attacking loses, retries are free, and the share spoils nothing', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const opened = await red.command('daily');
  expect(opened.private).toBe(true);
  expect(opened).toShow(t('daily-title', { date: '2026-03-02' }), '★☆☆☆☆☆☆', t('daily-always-attacks'));
  await world.restart();
  expect((await blue.inDm().command('daily')).text.replace('Blue', 'Red')).toBe(opened.text);

  const id = gameIdOf(opened.message!);
  const lost = await playOut(red, opened.message!);
  expect(await battleOn(world, opened.message)).toMatchObject({ winner: 'puzzle' });
  expect(labels(lost)).toEqual(['Try again', 'Details']);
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
  expect(solved).toShow('🟥🟥🟩', t('daily-solved-in', { attempts: 3 }), streak(1));
  expect(await red.command('daily')).toShow(t('daily-solved-in', { attempts: 3 }));
  const sealed = await run(red, 'battle history');
  expect(sealed).toShow(t.date('2026-03-02'), t('refusal-puzzle-is-secret'));
  expect(labels(sealed)).toEqual([]);
  expect(await trainerOf(world, red)).toMatchObject({ team: [], pokedex: [], record: { wins: 0, losses: 0 } });
  expect(green.messages()).toEqual([]);

  await red.click(solved, SHARE);
  expect(await red.click(solved, SHARE)).toBeRefused('already-shared');
  const [shared, ...others] = green.messages().map(textOf);
  expect(others).toEqual([]);
  expect(shared).toShow(t('daily-shared', { player: bold('Red') }), t('daily-solved-in', { attempts: 3 }));
  for (const word of [
    t('choice-attack'),
    t('choice-special'),
    ...world.app.service.pack.species.map(({ name }) => name),
  ]) {
    expect(shared).not.toContain(word);
  }

  world.skip(DAY);
  expect((await red.command('daily')).text).toMatch(/2026-03-03[^]*★★☆☆☆☆☆/);
  const history = await run(red, 'battle history');
  expect(history).toShow(t('daily-title', { date: '2026-03-02' }));
  expect(await red.click(history, REVIEW)).toShow(t('review-won'));
});

test('streaks count calendar days, follow a member to a second server, and drop off when they lapse', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const ladder = async (member = red) => (await member.command('ladder', { game: 'daily' })).text;
  world.skip(11.9 * 3600);
  await solveDaily(world, red);
  await solveDaily(world, blue);
  world.skip(600);
  expect(await solveDaily(world, red)).toShow(streak(2));
  expect(await ladder()).toShow('🥇', 'Red', 2, '🥈', 'Blue', 1);

  const away = world.standIn.addGuild().addMember({ name: 'Red', id: red.id, nick: 'Crimson' });
  expect(await ladder(away)).toShow(t('ladder-empty'));
  await away.command('daily');
  expect(await ladder(away)).toShow('🥇', 'Crimson', t('daily-days', { days: 2 }), place(1, 1));

  world.skip(1.9 * DAY);
  expect(await ladder()).not.toContain('Blue');
  expect(await blue.command('trainer')).toShow(streak(0), t('trainer-best-streak', { days: 1 }));
  expect(await solveDaily(world, red)).toShow(streak(3));
  expect(await solveDaily(world, blue)).toShow(streak(1));
  expect(await ladder(away)).toShow('Crimson', t('daily-days', { days: 3 }));
});

test('an attempt may run past midnight, but one left lying cannot mend a streak', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const solution = await solutionOn(world, '2026-03-02');
  const [prompt, late] = [await run(red, 'daily'), await run(blue, 'daily')];
  world.skip(12 * 3600 + 300);
  expect(await playOut(red, prompt, solution)).toShow(streak(1));
  expect(labels(await run(red, 'battle history'))).toEqual([]);
  expect(await solveDaily(world, red)).toShow(streak(2));

  world.skip(3600);
  const tooLate = await playOut(blue, late, solution);
  expect(tooLate).toShow(t('daily-not-counted'));
  const today = await tap(blue, tooLate, PUZZLE);
  expect(await playOut(blue, today, await solutionOn(world, '2026-03-03'))).toShow(streak(1));
});

test('an earlier puzzle opens by date or pasted label, and earns no streak', async () => {
  const world = await startWorld();
  const { red } = world;
  const today = await tap(red, await run(red, 'daily'), ATTACK);
  const { daily } = await trainerOf(world, red);
  const { choices: suggested } = await red.autocomplete('daily', 'date', '');
  expect(suggested[0]).toEqual({ name: '2026-03-01 · Sunday', value: '2026-03-01' });
  const [monday] = (await red.autocomplete('daily', 'date', 'mon')).choices;
  const lost = await playOut(red, await run(red, 'daily', { date: monday.name }));
  const solved = await playOut(red, await tap(red, lost, PUZZLE), await solutionOn(world, '2026-02-23'));
  expect(solved).toShow(t.date('2026-02-23'), t('daily-earlier-solved'));
  for (const date of ['2026-2-2', '2026/02/09', '2026-02-16', '2026-01-26', '2026-01-19']) {
    expect(await red.command('daily', { date })).toShow(t('daily-earlier'));
  }
  expect((await trainerOf(world, red)).daily).toEqual(daily);
  expect(textOf(await tap(red, solved, PUZZLE))).toBe(textOf(today));

  await expectRefusal(world, () => red.command('daily', { date: '2026-03-03' }), 'puzzle-in-future');
  for (const date of ['2026-02-30', '1/3/2026', 'soon']) {
    await expectRefusal(world, () => red.command('daily', { date }), 'unknown-date', '2026-03-01');
  }
});

test("until 00:30, /daily leads back to yesterday's attempt, and nobody else may open that puzzle", async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await red.command('daily');
  world.skip(12 * 3600 + 600);
  await expectRefusal(world, () => blue.command('daily', { date: '2026-03-02' }), 'puzzle-still-open');
  expect((await blue.autocomplete('daily', 'date', '')).choices[0].value).toBe('2026-03-01');
  const offer = await run(red, 'daily');
  const resumed = await tap(red, offer, /^puzzle-of:2026-03-02:/);
  expect(await playOut(red, resumed, await solutionOn(world, '2026-03-02'))).toShow(streak(1));
  expect(await solveDaily(world, red)).toShow(streak(2));
  world.skip(1200);
  expect(await blue.command('daily', { date: 'yesterday' })).toShow(t.date('2026-03-02'), t('daily-earlier'));
});

test('a solve is shared once a channel, and in ten at most', async () => {
  const world = await startWorld();
  await solveDaily(world, world.red);
  const share = async (member) => member.click(await run(member, 'daily'), SHARE);
  const seats = Array.from({ length: 11 }, () => world.standIn.addGuild().addMember({ name: 'Red', id: world.red.id }));
  for (const seat of seats.slice(0, 10)) expect((await share(seat)).private).toBe(false);
  expect(await share(seats[0])).toBeRefused('already-shared');
  expect(await share(seats[10])).toBeRefused('shared-enough');
});
