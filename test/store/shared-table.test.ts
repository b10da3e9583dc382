import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { KeyvPostgres } from '@keyv/postgres';
import { KeyvSqlite } from '@keyv/sqlite';
import { Keyv } from 'keyv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runBackup } from '../../src/cli/backup.js';
import { runRestore } from '../../src/cli/restore.js';
import { writeBackup } from '../../src/store/backup-file.js';
import type { Row } from '../../src/store/database.js';
import { openStore } from '../../src/store/open.js';
import { pickTeam } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { add, allIds, connectDirectly, counters, open, sqlite, temporaryFolder, usePostgres } from './databases.js';

const postgres = usePostgres();
const games = { ...counters, name: 'game' };
const THEIRS = { 'keyv:session': 'abc', 'game:lobby': { players: 3 }, 'cache:doc': { version: 1, data: 'alike' } };

/** Another application: keyv as it comes, on its default table. */
function stockKeyv(url: string) {
  const store = url.startsWith('sqlite:') ? new KeyvSqlite(url) : new KeyvPostgres(url);
  const keyv = new Keyv({ store, useKeyPrefix: false, throwOnErrors: true });
  onTestFinished(() => keyv.disconnect());
  return keyv;
}

async function addTheirs(url: string) {
  const keyv = stockKeyv(url);
  for (const [key, value] of Object.entries(THEIRS)) await keyv.set(key, value);
  const sql = await connectDirectly(url);
  const read = () =>
    sql(`SELECT key, value FROM keyv WHERE key IN ('${Object.keys(THEIRS).join("','")}') ORDER BY key`);
  const before = await read();
  expect(before).toHaveLength(3);
  return async () => expect(await read()).toEqual(before);
}

async function backupOf(rows: Row[]) {
  const file = join(temporaryFolder(), 'made.backup');
  await writeBackup(
    file,
    (async function* () {
      yield rows;
    })(),
  );
  return file;
}

for (const database of [sqlite, postgres]) {
  describe.skipIf(database.skip)(database.name, () => {
    async function shared() {
      const databaseUrl = await database.create();
      await (await open(databaseUrl)).transact((transaction) => add(transaction, 'kept'));
      return { databaseUrl, expectTheirsIntact: await addTheirs(databaseUrl) };
    }

    test('stock keyv reads a trainer that the bot stored', async () => {
      const databaseUrl = await database.create();
      const { red } = await startWorld({ settings: { databaseUrl } });
      await pickTeam(red, 'Pikachu', 'Squirtle');
      expect(await stockKeyv(databaseUrl).get(`trainer:${red.id}`)).toMatchObject({
        version: expect.any(Number),
        data: { team: ['Pikachu', 'Squirtle'] },
      });
    });

    test('in a shared table, a backup, a restore and a delete touch only our rows', async () => {
      const { databaseUrl, expectTheirsIntact } = await shared();
      const file = join(temporaryFolder(), 'backup');
      expect(await runBackup({ databaseUrl, file })).toMatch(/^Backed up 1 value /);
      expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(/session|lobby|alike/);

      const store = await open(databaseUrl);
      await store.transact(async (transaction) => {
        await add(transaction, 'later');
        transaction.set(games, 'later', 1);
        transaction.delete(games, 'lobby');
      });
      await expect(store.transact(async (transaction) => transaction.set(games, 'lobby', 1))).rejects.toThrow(
        /another application's/,
      );
      await runRestore({ databaseUrl, file, force: true });
      expect([await allIds(store, counters), await store.get(games, 'later')]).toEqual([['kept'], undefined]);
      await expectTheirsIntact();
    });

    test('their rows in an old backup are not put back, and ours never replace theirs', async () => {
      const { databaseUrl, expectTheirsIntact } = await shared();
      const ours = '{"value":{"version":1,"data":5}}';
      const clashing = await backupOf([['game:lobby', ours]]);
      await expect(runRestore({ databaseUrl, file: clashing, force: true })).rejects.toThrow(
        /game:lobby.*another application's/,
      );
      const file = await backupOf([
        ['game:a', ours],
        ['keyv:session', '{"value":"stale"}'],
      ]);
      expect(await runRestore({ databaseUrl, file, force: true })).toMatch(/Restored 1 value .* Left out 1 value/);
      await expectTheirsIntact();
    });

    test('a table that holds only theirs is refused, with the way out', async () => {
      const databaseUrl = await database.create();
      await (await open(databaseUrl)).close();
      const expectTheirsIntact = await addTheirs(databaseUrl);
      const file = await backupOf([]);
      const refusal = /only another application's data.*point DATABASE_URL at a new database/;
      await expect(openStore(databaseUrl, { exclusive: true })).rejects.toThrow(refusal);
      await expect(runBackup({ databaseUrl, file, force: true })).rejects.toThrow(refusal);
      for (const force of [false, true])
        await expect(runRestore({ databaseUrl, file, force })).rejects.toThrow(refusal);
      await expectTheirsIntact();
    });
  });
}

test.skipIf(postgres.skip)('ids are found in a table that another application made, in its own collation', async () => {
  const url = await postgres.create();
  await (await connectDirectly(url))('CREATE TABLE keyv (key VARCHAR(255) COLLATE "en-x-icu" PRIMARY KEY, value TEXT)');
  const store = await open(url);
  await store.transact((transaction) => Promise.all(['a', 'B', '1'].map((id) => add(transaction, id))));
  expect(await allIds(store, counters)).toEqual(['1', 'B', 'a']);
});
