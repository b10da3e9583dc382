import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runBackup } from '../../../src/cli/backup.js';
import { runRestore } from '../../../src/cli/restore.js';
import { exportData } from '../../../src/game/players/privacy.js';
import { gymCareers, gymTable } from '../../../src/modes/gym/store/tables.js';
import { DAY, erase, playOut, run, tap } from '../../game/helpers.js';
import { afterHousekeeping, rowsNaming } from '../../support/erasure.js';
import { expectSoundLadders } from '../../support/ladders.js';
import { t } from '../../support/phrases.js';
import { labels } from '../../support/play.js';
import { enter, fight, gymsOf, holders, startGymWorld } from './helpers.js';

const held = (days: number, defences: number) => t('gym-held', { days, defences });
const ladder = (member, options = {}) => run(member, 'ladder', { game: 'gyms', ...options });

test('the ladder ranks by days held and then defences, with nobody looking meanwhile', async () => {
  const world = await startGymWorld();
  const { red, blue, green } = world;
  await fight(green, 'optimise', 'Knight');
  await world.passTime(DAY);
  await fight(red, 'set', 'Knight');
  await fight(blue, 'rotate', 'Knight');
  await fight(green, 'rotate', 'Mouse');
  expect(await ladder(red)).toShow('Blue', held(0, 1), 'Red', held(0, 0));
  expect(await ladder(red)).not.toShow('🥈');
  await world.passTime(DAY + 3600);
  expect(await ladder(red)).toShow('🥇', 'Green', held(2, 0), '🥈', 'Blue', held(1, 1), '🥉', 'Red', held(1, 0));
  await expectSoundLadders(world);
});

test('a reign is split at the month’s end, whose podium stays, even when its winner is erased', async () => {
  const world = await startGymWorld();
  const { red, blue } = world;
  // To noon on 28 March, with three and a half days left.
  world.skip(26 * DAY);
  await fight(red, 'set', 'Knight');
  world.skip(DAY);
  await fight(blue, 'rotate', 'Knight');
  await world.passTime(4 * DAY);
  const april = await ladder(blue);
  expect(april).toShow('Blue', held(1, 0));
  expect(labels(april)).toEqual([t.month('2026-03')]);
  expect(await tap(blue, april, t.month('2026-03'))).toShow('Red', held(3, 0), 'Blue', held(2, 0));
  expect(await run(red, 'trainer')).toShow('🥇', t.month('2026-03'), t('gym-gyms'));
  await erase(red);
  expect(await ladder(blue, { season: 'last' })).toShow('🥇', t('character-former-trainer'), '🥈', 'Blue');
  await expectSoundLadders(world);
});

test('passing a gym to and fro shares out the same time, and moving house adds no defences', async () => {
  const world = await startGymWorld();
  const { red, blue, green } = world;
  await fight(red, 'set', 'Squire');
  world.skip(DAY / 4);
  await fight(blue, 'set', 'Knight');
  world.skip(DAY / 2);
  await fight(red, 'set', 'Giant');
  world.skip(DAY / 4);
  await fight(blue, 'set', 'Titan');
  const march = async ({ id }) => (await world.app.service.store.get(gymCareers, id))[0].seasons['2026-03'];
  const hours = await Promise.all([red, blue].map(async (each) => Math.round((await march(each)).heldMs / 3_600_000)));
  expect(hours).toEqual([12, 12]);

  for (const mode of ['rotate', 'optimise']) {
    await fight(red, mode, 'Titan');
    await fight(green, mode, 'Mouse');
  }
  expect((await march(red)).defences).toBe(1);
});

test('14 days without playing here hands a gym back; any game here keeps it, and a game elsewhere does not', async () => {
  const world = await startGymWorld();
  const { red, blue } = world;
  await fight(red, 'set', 'Knight');
  await fight(blue, 'rotate', 'Knight');
  world.skip(13 * DAY);
  await playOut(red, await run(red, 'practice'));
  const away = blue.inDm();
  await playOut(away, await run(away, 'practice'));
  await world.passTime(DAY - 3600);
  expect(await holders(world)).toEqual(['Red', 'Blue', 'computer']);
  await world.passTime(DAY + 7200);
  expect(await holders(world)).toEqual(['Red', 'computer', 'computer']);
  expect(await ladder(red)).toShow('Red', held(15, 0), 'Blue', held(14, 0));
});

test('an outage takes nobody’s gym', async () => {
  const world = await startGymWorld();
  await fight(world.red, 'set', 'Knight');
  await afterHousekeeping(world, 20 * DAY);
  await world.passTime(3600);
  expect((await holders(world))[0]).toBe('Red');
  await world.passTime(DAY);
  expect((await holders(world))[0]).toBe('computer');
});

test('a ban hands the gym back, and bars the rest', async () => {
  const world = await startGymWorld();
  const { guild, blue } = world;
  await fight(blue, 'set', 'Knight');
  await guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] }).command('mod ban', { member: blue });
  expect(await holders(world)).toEqual(['computer', 'computer', 'computer']);
  expect(await enter(blue, 'rotate')).toBeRefused('banned');
});

test('an export holds one’s own gym, and no other’s order; erasure hands it back, and returns no try', async () => {
  const world = await startGymWorld();
  const { red, blue, green } = world;
  await fight(blue, 'set', 'Squire', 'Knight');
  await fight(green, 'set', 'Mouse');
  await fight(red, 'rotate', 'Titan');
  const { value } = await world.app.service.runAs({ member: { id: blue.id, name: 'Blue' } }, exportData);
  expect(value.gyms.held).toMatchObject([{ mode: 'set', team: ['Squire', 'Knight'], defences: 1 }]);
  expect(value.gyms.careers).toMatchObject([{ tried: { gyms: ['set'] } }]);
  expect(JSON.stringify(value)).not.toContain('Titan');

  await erase(blue.inDm());
  expect(await holders(world)).toEqual(['computer', 'Red', 'computer']);
  expect(await rowsNaming(world, blue.id, 'Blue')).toEqual([]);
  expect(await enter(blue, 'set')).toBeRefused('gym-tried');
  await expectSoundLadders(world);
});

test('the scan after an erasure finds a gym that no record led to', async () => {
  const world = await startGymWorld();
  const { blue } = world;
  await fight(blue, 'set', 'Knight');
  const gyms = await gymsOf(world);
  await erase(blue);
  await world.app.service.run(async ({ transaction }) => transaction.set(gymTable, world.guild.id, gyms));
  await afterHousekeeping(world, 2 * DAY);
  expect(await rowsNaming(world, blue.id, 'Blue')).toEqual([]);
});

test('a restored backup has the gyms, and their clock runs on', async () => {
  const world = await startGymWorld();
  await fight(world.red, 'set', 'Squire', 'Knight');
  const before = await gymsOf(world);
  await world.stop();
  const [file, databaseUrl] = [join(world.folder, 'backup.ndjson'), `sqlite://${join(world.folder, 'new.sqlite')}`];
  await runBackup({ databaseUrl: `sqlite://${world.databaseFile}`, file });
  await runRestore({ databaseUrl, file });
  await world.restart({ databaseUrl });
  expect(await gymsOf(world)).toEqual(before);
  await world.passTime(DAY + 3600);
  expect(await ladder(world.red)).toShow('Red', held(1, 0));
});
