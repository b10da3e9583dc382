import { expect, test } from 'vitest';
import { hideFromLadders, resetLadder, unlistUntil } from '../../src/game/ladders/moderation.js';
import { SEASONS_KEPT } from '../../src/model/seasons.js';
import type { Member } from '../../src/playground/stand-in/stand-in.js';
import { allRows, DAY, erase, run, solveDaily, tap } from '../game/helpers.js';
import { expectSoundLadders, LOSING_TEAM, winRanked } from '../support/ladders.js';
import { place, t } from '../support/phrases.js';
import { startWorld, type World } from '../support/world.js';

const FORMER = t('character-former-trainer');
const rating = (points: number, games: number, settled = false) => t('ladder-rating', { settled, points, games });

/** Red, Blue, Green and Gold play each other twice in March 2026, and finish in that order. */
async function playMarch(world: World) {
  const order = [world.red, world.blue, world.green, world.guild.addMember({ name: 'Gold' })];
  for (let round = 0; round < 2; round++)
    for (const [index, winner] of order.entries())
      for (const loser of order.slice(index + 1)) await winRanked(world, winner, loser);
  return order;
}

test('a season starts from 1000 beside the all-time ladder, and reopens no limit on wins', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  world.skip(28 * DAY);
  for (let game = 0; game < 3; game++) await winRanked(world, red, blue);
  const march = (await red.command('ladder', { season: 'current' })).text;
  world.skip(2 * DAY);
  const rows = await allRows(world);
  expect(await red.command('ladder', { season: 'current' })).toShow('April 2026', t('ladder-empty'));
  expect(await allRows(world)).toEqual(rows);

  await winRanked(world, red, blue);
  expect(await red.command('ladder', { season: 'current' })).toShow(t('ladder-empty'));
  const { Red } = await winRanked(world, red, green);
  const allTime = await run(red, 'ladder');
  expect(allTime).toShow('Red', rating(Red.after, 4));
  const april = await tap(red, allTime, t('ladder-button-this-season'));
  expect(april).toShow('April 2026', 'Red', rating(1105, 1), 'Green', rating(895, 1));
  const firstRows = march.split('\n').slice(0, 3);
  expect(await tap(red, april, 'March 2026')).toShow(...firstRows);
  const { choices } = await red.autocomplete('ladder', 'season', '');
  for (const season of ['2026-03', ' Last ', choices![1]!.name])
    expect(await red.command('ladder', { season })).toShow(...firstRows);
  expect((await red.command('trainer')).text).not.toContain(t('ladder-podiums'));

  for (const season of ['2026-05', '2026-13', '2020-01', 'spring', 'constructor'])
    expect(await red.command('ladder', { season })).toBeRefused('unknown-season');
  expect(await red.command('ladder', { game: 'tower', season: 'last' })).toBeRefused('no-seasons');
  await expectSoundLadders(world);
});

test('a podium is shown once its season ends, and outlasts a reset and the erasure of another who is on it', async () => {
  const world = await startWorld();
  const [red, blue, green, gold] = await playMarch(world);
  expect((await red.command('trainer')).text).not.toContain(t('ladder-podiums'));
  world.skip(30 * DAY);
  expect(await red.command('trainer')).toShow(t('ladder-podiums'), '🥇', 'March 2026');
  const [file] = (await red.command('privacy export')).message!.attachments;
  const exported = JSON.parse(world.standIn.file(file.id)!.data.toString());
  expect(exported.ladders[world.guild.id].seasons.pokemon['2026-03'].games).toBe(6);

  await winRanked(world, red, blue);
  await world.app.service.run((action) => resetLadder(action, world.guild.id, 'pokemon'));
  for (const options of [{}, { season: 'current' }])
    expect(await red.command('ladder', options)).toShow(t('ladder-empty'));
  expect((await winRanked(world, green, blue)).Blue).toMatchObject({ before: 1000, after: 895 });
  expect(await blue.command('ladder', { season: 'current' })).toShow('Green', rating(1105, 1), place(2, 2));
  await expectSoundLadders(world);

  await erase(red);
  expect(JSON.stringify(await allRows(world))).not.toContain(red.id);
  expect(await blue.command('ladder', { season: 'last' })).toShow(
    '🥇',
    FORMER,
    '🥈',
    'Blue',
    '🥉',
    'Green',
    '#4',
    'Gold',
  );
  expect(await blue.command('trainer')).toShow('🥈', 'March 2026');
  expect((await gold.command('trainer')).text).not.toContain(t('ladder-podiums'));
  await expectSoundLadders(world);
});

test('a standing keeps a bounded number of seasons', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await winRanked(world, red, blue);
  world.skip(SEASONS_KEPT * 31 * DAY);
  await winRanked(world, red, blue);
  expect(JSON.stringify(await allRows(world))).not.toContain('2026-03');
  await expectSoundLadders(world);
});

test('beating a token team earns nothing, and its owner loses as usual', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  // Half of the budget is 27.5. These four cost 24, Magikarp makes it 25, and the whole team costs 29.
  expect(await winRanked(world, red, blue, [...LOSING_TEAM.slice(0, 4), 'Magikarp'])).toMatchObject({
    Red: { after: 1000, reducedBy: 'token' },
    Blue: { after: 895 },
  });
  expect(await red.command('ladder', { season: 'current' })).toShow('#1', 'Blue', rating(895, 1));
  expect((await winRanked(world, red, green)).Red.after).toBe(1105);
});

test('a hidden member returns when they next play, with their rating and their limit', async () => {
  const world = await startWorld();
  const { red, blue, green, guild } = world;
  const hide = ({ id }: Member) => world.app.service.run((action) => hideFromLadders(action, guild.id, id));
  await winRanked(world, red, blue);
  expect([(await hide(red)).value, (await hide(green)).value]).toEqual([true, false]);
  await solveDaily(world, red.inDm());
  for (const options of [{}, { season: 'current' }, { game: 'daily' }]) {
    expect((await blue.command('ladder', options)).text).not.toContain('Red');
    expect(await red.command('ladder', options)).toShow(t('ladder-hidden'));
  }
  await expectSoundLadders(world);
  await red.command('risk');
  expect(await blue.command('ladder')).toShow('#1', 'Red', rating(1105, 1));
  expect((await winRanked(world, red, blue)).Red.reducedBy).toBe('repeat');
});

test('a banned member is unlisted until the ban ends or is lifted, even if they finish a game meanwhile', async () => {
  const world = await startWorld();
  const { red, blue, guild } = world;
  const ban = (until: (now: number) => number | 'forever' | undefined) =>
    world.app.service.run((action) => unlistUntil(action, guild.id, red.id, until(action.now)));
  const isListed = async () => (await blue.command('ladder')).text.includes('Red');
  await winRanked(world, red, blue);
  await ban((now) => now + DAY * 1000);
  await winRanked(world, red, blue);
  expect(await isListed()).toBe(false);
  world.skip(DAY);
  await expectSoundLadders(world);
  expect(await isListed()).toBe(true);

  await ban(() => 'forever');
  world.skip(999 * DAY);
  expect(await isListed()).toBe(false);
  await ban(() => undefined);
  expect(await isListed()).toBe(true);
  await ban((now) => now + DAY * 1000);
  await erase(red);
  expect(JSON.stringify(await allRows(world))).not.toContain(red.id);
});

test('a changed name shows after the next game', async () => {
  const world = await startWorld();
  const { red, blue, guild } = world;
  await winRanked(world, red, blue);
  await guild.addMember({ name: 'Red', id: red.id, nick: 'Crimson' }).command('risk');
  expect(await blue.command('ladder')).toShow('#1', 'Crimson');
});

test('someone who solves the puzzle only in DMs is told how to be listed, and then is', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await solveDaily(world, red.inDm());
  expect(await red.command('ladder', { game: 'daily' })).toShow(t('ladder-not-played-here'));
  expect(await blue.command('ladder', { game: 'daily' })).toShow(t('ladder-daily-way-in'));
  await red.command('daily');
  expect(await blue.command('ladder', { game: 'daily' })).toShow('🥇', 'Red');
});

test('three throwaway accounts buy no first place, unless they also play each other', async () => {
  const world = await startWorld();
  const [red] = await playMarch(world);
  const [cheat, ...throwaways] = ['Cheat', 'One', 'Two', 'Three'].map((name) => world.guild.addMember({ name }));
  for (let round = 0; round < 3; round++) for (const throwaway of throwaways) await winRanked(world, cheat, throwaway);
  for (const options of [{}, { season: 'current' }])
    expect(await cheat.command('ladder', options)).toShow('🥇', 'Red', rating(1359, 6, true), place(5, 8));

  // The cheapest way up that docs/moderation.md knows of, as winners and losers.
  const ring = ['Ringleader', 'A', 'B', 'C'].map((name) => world.guild.addMember({ name }));
  for (const [winner, loser] of ['01', '21', '02', '03', '23', '02', '03', '01'])
    await winRanked(world, ring[winner], ring[loser]);
  expect(await red.command('ladder')).toShow('🥇', 'Ringleader', rating(1366, 6, true), '🥈', 'Red');
});
