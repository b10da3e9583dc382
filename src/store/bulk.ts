import { PAGE_ROWS, type Row } from './database.js';
import type { Location } from './location.js';

/** A connection of its own, for moving a whole database. Closing it rolls back whatever was not committed. */
export interface BulkConnection {
  query<Result>(sql: string, ...values: unknown[]): Promise<Result[]>;
  insert(rows: Row[]): Promise<void>;
  close(): Promise<void>;
}

export interface BulkAccess {
  /** Inside a read transaction. Never creates a database. */
  openSnapshot(): Promise<BulkConnection>;
  /** Inside a write transaction, with bots kept out. Creates the database if need be. */
  openAlone(): Promise<BulkConnection>;
}

async function accessTo(location: Location): Promise<BulkAccess> {
  return location.kind === 'sqlite'
    ? (await import('./sqlite/bulk.js')).sqliteBulk(location.file)
    : (await import('./postgres/bulk.js')).postgresBulk(location.url);
}

/** Every row as it stood at one instant, unparsed. */
export async function* snapshot(location: Location): AsyncIterable<Row[]> {
  const connection = await (await accessTo(location)).openSnapshot();
  try {
    const sql = `SELECT key, CAST(value AS TEXT) AS value FROM keyv WHERE key > $1 ORDER BY key LIMIT ${PAGE_ROWS}`;
    let after = '';
    for (;;) {
      const rows = await connection.query<{ key: string; value: string | null }>(sql, after);
      const last = rows.at(-1);
      if (!last) return;
      yield rows.map(({ key, value }) => [key, value]);
      after = last.key;
    }
  } finally {
    await connection.close();
  }
}

/** Replaces every row, or none. */
export async function replaceAll(location: Location, pages: AsyncIterable<Row[]>, force: boolean): Promise<void> {
  const connection = await (await accessTo(location)).openAlone();
  try {
    if (!force && (await connection.query('SELECT key FROM keyv LIMIT 1')).length > 0) {
      throw new Error('The database already holds data: back it up, then add --force to replace all of it.');
    }
    await connection.query('DELETE FROM keyv');
    for await (const page of pages) await connection.insert(page);
    await connection.query('COMMIT');
  } finally {
    await connection.close();
  }
}
