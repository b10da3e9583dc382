import { expect, test } from 'vitest';
import { AUTO } from '../../scripts/buttons.js';
import { runRestore } from '../../src/cli/restore.js';
import { runStats } from '../../src/cli/stats.js';
import { allRows, DAY, erase, playOut, run } from '../game/helpers.js';
import { sqlite } from '../store/databases.js';
import { press, startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

const statsOf = (world: World) => runStats(`sqlite://${world.databaseFile}`, world.app.service.clock());

/** By mode: servers, players and games for the day, then the week, then the month. */
async function figures(world: World) {
  const rows = (await statsOf(world)).split('\n').slice(2);
  return Object.fromEntries(rows.map((row) => row.split(/ {2,}/)).map(([mode, ...cells]) => [mode, cells.join(' ')]));
}

test('stats counts each finished game once, even those that are no longer stored, and names nobody', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  expect(await figures(world)).toEqual({ 'all modes': '0 0 0 0 0 0 0 0 0' });
  await green.command('risk');
  world.skip(11 * DAY);
  await press(await startBattle(world, red, blue), [red, AUTO], [blue, AUTO]);
  world.skip(17 * DAY);
  await playOut(red, await run(red, 'practice'));
  world.skip(3 * DAY);
  const stranger = world.standIn.addGuild().addMember({ name: 'Stranger' });
  await stranger.command('risk');
  for (let games = 0; games < 35; games++) await red.command('risk');
  await blue.command('practice');

  expect((await allRows(world)).filter(({ key }) => key.startsWith('game:')).length).toBeLessThan(38);
  expect(await figures(world)).toEqual({
    'all modes': '2 2 36 2 2 37 2 3 38',
    risk: '2 2 36 2 2 36 2 2 36',
    practice: '0 0 0 1 1 1 1 1 1',
    challenge: '0 0 0 0 0 0 1 2 1',
  });
  expect(await statsOf(world)).not.toMatch(/\d{10}|Red|Stranger/);

  await erase(stranger);
  expect((await figures(world)).risk).toBe('1 1 35 1 1 35 1 1 35');
});

test('on a database of an earlier release, stats says that its games were not counted', async () => {
  const databaseUrl = await sqlite.create();
  await runRestore({ databaseUrl, file: 'test/fixtures/format-2/tallgrass.backup' });
  expect(await runStats(databaseUrl)).toMatch(/before the upgrade .* not counted/);
});
