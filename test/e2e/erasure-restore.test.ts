import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTO } from '../../scripts/buttons.js';
import { runBackup } from '../../src/cli/backup.js';
import { erasedSince, readErasureRecords, withErasures } from '../../src/cli/erase-again.js';
import { runRestore } from '../../src/cli/restore.js';
import { readBackup } from '../../src/store/backup-file.js';
import { replaceAll } from '../../src/store/bulk.js';
import { locate } from '../../src/store/location.js';
import { carriedUsage, pseudonymOf } from '../../src/store/tables/erasure.js';
import { DAY, erase, gameOf, solveDaily, trainerOf } from '../game/helpers.js';
import { afterHousekeeping, rowsNaming } from '../support/erasure.js';
import { press, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

/** Green erased and came back before the backup. Wanderer erased after it, with a battle live. */
async function backedUp() {
  const world = await startWorld();
  const { blue, green, guild } = world;
  const leaver = guild.addMember({ name: 'Wanderer' });
  await erase(green);
  await press(await startBattle(world, leaver, blue, { ranked: true }), [leaver, AUTO], [blue, AUTO]);
  const live = await startBattle(world, leaver, green);
  await world.settled();
  const options = {
    databaseUrl: `sqlite://${world.databaseFile}`,
    file: join(world.folder, 'old.backup'),
    force: true,
  };
  await runBackup(options);
  await solveDaily(world, leaver);
  await erase(leaver);
  return { world, leaver, live, options };
}

test('a restore erases again those who erased since the backup, however old, and nobody else', async () => {
  const { world, leaver, live, options } = await backedUp();
  await afterHousekeeping(world, 400 * DAY);
  await world.stop();
  world.skip(-400 * DAY);
  for (let restores = 0; restores < 2; restores++) {
    const report = await runRestore(options);
    expect(report).toContain('Erased again: 1 player ');
    expect(report).not.toContain('may be back');
    expect(readFileSync(world.databaseFile, 'latin1')).not.toMatch(new RegExp(`${leaver.id}|Wanderer`));
  }
  await world.restart();
  expect(await gameOf(world, live)).toMatchObject({ result: { winner: 1, forfeit: true } });
  expect(await trainerOf(world, world.green)).toMatchObject({ record: { wins: 1 } });
  expect(await world.blue.command('ladder')).toShow('Blue');
});

test('the bot finishes a restore that was killed before it had erased anyone', async () => {
  const { world, leaver, options } = await backedUp();
  await world.stop();
  const location = locate(options.databaseUrl);
  const records = await readErasureRecords(location);
  const since = await erasedSince(records, readBackup(options.file));
  await replaceAll(location, withErasures(readBackup(options.file), since, records), true);
  expect(await rowsNaming(world, leaver.id)).not.toEqual([]);

  await afterHousekeeping(world);
  expect(await rowsNaming(world, leaver.id, 'Wanderer')).toEqual([]);
  const carried = await world.app.service.store.get(carriedUsage, pseudonymOf(leaver.id));
  expect(carried).toMatchObject({ 'daily:2026-03-02': { used: 1 } });
});

test('with no database to ask, a restore says that erased players may be back', async () => {
  const { world, leaver, options } = await backedUp();
  await world.stop();
  rmSync(dirname(world.databaseFile), { recursive: true });
  expect(await runRestore(options)).toContain('may be back');
  expect(await rowsNaming(world, leaver.id)).not.toEqual([]);
});
