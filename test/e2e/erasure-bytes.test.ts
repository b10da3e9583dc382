import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ERASE } from '../../scripts/buttons.js';
import { SqliteConnection } from '../../src/store/sqlite/file.js';
import { run, tap } from '../game/helpers.js';
import { FORMATS, postedIn, startReleased } from '../support/released.js';
import { startWorld, type World } from '../support/world.js';
import { STOPS } from '../tour/route.js';
import { Tourist } from '../tour/tourist.js';

/** Each file beside the database that holds one of these texts, and which. */
function copiesOf(world: World, texts: string[]) {
  const folder = dirname(world.databaseFile);
  // Closing a file drops this process's locks on it, so a running bot's lock and shared memory are left alone.
  const names = readdirSync(folder).filter((name) => /\.sqlite(-wal)?$/.test(name));
  return names.flatMap((name) => {
    const bytes = readFileSync(join(folder, name));
    return texts.filter((text) => bytes.includes(text)).map((text) => `${text} in ${name}`);
  });
}

test('after play in every mode, an erasure leaves no copy of the id, name or team names in the files', async () => {
  const world = await startWorld({ isHurried: true, settings: { turnSeconds: 840, challengeSeconds: 840 } });
  const [one, two] = ['Wanderer', 'Stayer'].map((name) => world.guild.addMember({ name, owner: name === 'Wanderer' }));
  const party = { world, tourist: new Tourist(world), one, two };
  // A moderator's actions outlive erasure, and `records` skips a month, which would sweep the games away.
  const skipped = ['records', 'moderation', 'privacy'];
  for (const stop of STOPS.filter(({ name }) => !skipped.includes(name))) await stop(party);
  await one.command('team save', { name: 'Moonlight' });
  // Enough neighbours for the keys to fill b-tree pages, and be moved between them.
  for (let others = 0; others < 40; others++) await world.guild.addMember({ name: 'Other' }).command('risk');
  await world.restart();
  const traces = [one.id, 'Wanderer', 'Moonlight', 'Команда'];
  expect(copiesOf(world, traces)).toEqual(
    expect.arrayContaining([`${one.id} in tallgrass.sqlite`, 'Moonlight in tallgrass.sqlite']),
  );

  await one.command('risk');
  await tap(one, await run(one, 'privacy delete'), ERASE);
  await expect.poll(() => copiesOf(world, traces), { timeout: 60_000, interval: 500 }).toEqual([]);
  await world.stop();
  expect(copiesOf(world, traces)).toEqual([]);
  expect(copiesOf(world, ['Stayer'])).not.toEqual([]);
}, 240_000);

test.each(FORMATS)('what format %i left in free pages goes too', async (format) => {
  const { world, players } = await startReleased(format, 'database file', 420);
  await world.stop();
  const leaver = players.find(({ id }) => id === postedIn(format).members.Gold);
  const connection = new SqliteConnection(world.databaseFile);
  await connection.query('PRAGMA secure_delete = OFF');
  await connection.query("INSERT INTO keyv VALUES ('game:gone', ?)", `${leaver.id} Erased Long Ago `.repeat(2000));
  await connection.query("DELETE FROM keyv WHERE key = 'game:gone'");
  await connection.disconnect();
  expect(copiesOf(world, ['Erased Long Ago'])).not.toEqual([]);

  await world.restart();
  await tap(leaver, await run(leaver, 'privacy delete'), ERASE);
  await world.stop();
  expect(copiesOf(world, [leaver.id, 'Erased Long Ago'])).toEqual([]);
});
