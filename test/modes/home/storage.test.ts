import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runBackup } from '../../../src/cli/backup.js';
import { runRestore } from '../../../src/cli/restore.js';
import { homes } from '../../../src/modes/home/store/tables.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import { keyOf } from '../../../src/store/keys.js';
import { erase, trainerOf } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { postgresTitle, postgresWanted, startPostgres } from '../../support/postgres.js';
import { eveningOf, jumpTo, PING_ME, playHere, setHome, startHomeWorld } from './helpers.js';
import { SqliteConnection } from '../../../src/store/sqlite/file.js';

test('a restored home posts on, and does not ping someone who has erased themselves since', async () => {
  const world = await startHomeWorld();
  const post = await setHome(world);
  for (const member of [world.blue, world.green]) await member.click(post, PING_ME);
  const options = { databaseUrl: `sqlite://${world.databaseFile}`, file: join(world.folder, 'backup'), force: true };
  await runBackup(options);
  await erase(world.blue);
  await world.red.command('settings home', { off: true });
  await world.stop();
  await runRestore(options);
  await world.restart();
  expect(await jumpTo(world, eveningOf(1))).toMatchObject([{ content: `<@${world.green.id}>` }]);
});

test('a damaged part is left out of the post, and a damaged home stops no game and can be set again', async () => {
  const world = await startHomeWorld({ expectTrouble: true });
  async function damage(table) {
    const database = new SqliteConnection(world.databaseFile);
    await database.query('REPLACE INTO keyv (key, value) VALUES (?, ?)', keyOf(table, world.guild.id), '{');
    await database.disconnect();
  }
  await damage(tournamentRecords);
  expect(await setHome(world)).toShow('🧭');
  await damage(homes);
  await playHere(world.blue);
  expect(await trainerOf(world, world.blue)).toMatchObject({ hasBattled: true, liveBattles: [] });
  expect(await world.red.command('settings show')).toShow(t('home-state-off'));
  await setHome(world);
  expect(await jumpTo(world, eveningOf(1))).toHaveLength(1);
});

test.skipIf(!postgresWanted)(`on ${postgresTitle}, eight who press Ping me together are all pinged`, async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const world = await startHomeWorld({ settings: { databaseUrl: postgres.url } });
  const post = await setHome(world);
  const members = Array.from({ length: 8 }, (_, index) => world.guild.addMember({ name: `Fan ${index}` }));
  await Promise.all(members.map((member) => member.click(post, PING_ME)));
  const [next] = await jumpTo(world, eveningOf(1));
  expect(next.content.split(' ').sort()).toEqual(members.map(({ id }) => `<@${id}>`).sort());
});
