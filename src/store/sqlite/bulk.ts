import { existsSync } from 'node:fs';
import type { BulkAccess, BulkConnection } from '../bulk.js';
import { StoreUnavailableError } from '../errors.js';
import { checkTable } from '../own-rows.js';
import { claimFile, SqliteConnection } from './file.js';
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
    async openSnapshot() {
      if (!existsSync(file)) throw new StoreUnavailableError(`There is no database at ${file}: check DATABASE_URL.`);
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
