import { rm } from 'node:fs/promises';
import { ignore } from '../batch.js';
import type { BulkAccess, BulkConnection } from '../bulk-access.js';
import { checkTable } from '../own-rows.js';
import { openSqlite } from './database.js';
import { claimFile, hasFile, requireFile, SIDE_FILES, SqliteConnection, sqliteFailure } from './file.js';
import { createPrivately, makePrivate } from './private.js';

export function sqliteBulk(file: string): BulkAccess {
  async function open(
    begin: (connection: SqliteConnection) => Promise<void>,
    claim?: SqliteConnection,
  ): Promise<BulkConnection> {
    const connection = new SqliteConnection(file);
    async function close(): Promise<void> {
      await connection.disconnect();
      await claim?.disconnect();
    }
    try {
      await begin(connection);
    } catch (error) {
      await close();
      throw error;
    }
    const insert = 'INSERT INTO keyv (key, value) SELECT value->>0, value->>1 FROM json_each(?)';
    const remove = 'DELETE FROM keyv WHERE key IN (SELECT value FROM json_each(?))';
    return {
      query: connection.query,
      insert: (rows) => connection.query(insert, JSON.stringify(rows)),
      delete: (keys) => connection.query(remove, JSON.stringify(keys)),
      close,
    };
  }

  return {
    exists: async () => hasFile(file),
    async tryCreating() {
      const trial = `${file}.trial`;
      try {
        const database = await openSqlite(trial, false, ignore);
        await database.probe().finally(() => database.close());
      } finally {
        for (const suffix of ['', ...SIDE_FILES]) await rm(trial + suffix).catch(ignore);
      }
    },
    async checkPages() {
      const connection = new SqliteConnection(file);
      const [found] = await connection.query('PRAGMA integrity_check(1)').finally(() => connection.disconnect());
      if (found.integrity_check !== 'ok')
        throw sqliteFailure(file, Object.assign(new Error(found.integrity_check), { code: 'SQLITE_CORRUPT' }));
    },
    async openSnapshot() {
      requireFile(file);
      return open((connection) => connection.query('BEGIN'));
    },
    async openAlone() {
      await createPrivately(file);
      const claim = await claimFile(file, 'stop it before restoring');
      return open(async (connection) => {
        await checkTable(connection.query);
        await makePrivate(file);
        await connection.prepareToWrite();
        await connection.query('BEGIN IMMEDIATE');
      }, claim);
    },
  };
}
