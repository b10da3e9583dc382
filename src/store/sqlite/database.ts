import type { KeyvEntry } from 'keyv';
import { batched, ignore } from '../batch.js';
import { type Database, inKeyOrder, PAGE_ROWS, probeRow, type Row, type Session, textKeyv } from '../database.js';
import { KeyLocks } from '../locks.js';
import { checkTable } from '../own-rows.js';
import { claimFile, SqliteConnection } from './file.js';
import { createPrivately, makePrivate } from './private.js';
import { Upkeep } from './upkeep.js';
import { FileWatch } from './watch.js';

class SqliteReader extends SqliteConnection {
  /** Unlike the stock adapter, this does not take a row holding NULL for an absent one. */
  override async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    const rows = await this.query(
      `SELECT key, coalesce(CAST(value AS TEXT), '') AS value FROM keyv WHERE key IN (SELECT value FROM json_each(?))`,
      JSON.stringify(keys),
    );
    return inKeyOrder(keys, rows);
  }
}

/**
 * Key locks reach no further than this process. A commit therefore also checks SQLite's `data_version`, which moves
 * only when some other connection has written, so that a tool working beside the bot cannot cause a lost update.
 */
class SqliteWriter extends SqliteConnection {
  dataVersion = 0;

  override async prepareToWrite(): Promise<void> {
    await super.prepareToWrite();
    await this.query('PRAGMA temp_store = MEMORY');
    // Inserting into this view sets and deletes in a single statement: atomic, and one trip to the thread pool.
    await this.query('CREATE TEMP VIEW changes (key, value) AS SELECT NULL, NULL');
    await this.query(`CREATE TEMP TRIGGER apply_change INSTEAD OF INSERT ON changes BEGIN
      DELETE FROM keyv WHERE key = NEW.key AND NEW.value IS NULL;
      INSERT INTO keyv (key, value) SELECT NEW.key, NEW.value WHERE NEW.value IS NOT NULL
        ON CONFLICT (key) DO UPDATE SET value = excluded.value;
    END`);
  }

  /** Writes every entry or, if another connection has written since `dataVersion`, only moves that on. */
  async setMany(entries: KeyvEntry[]): Promise<void> {
    // The values are JSON already, so they are spliced in rather than escaped a second time.
    const changes = `{${entries.map(({ key, value }) => `${JSON.stringify(key)}:${value}`).join()}}`;
    const written: unknown[] = await this.query(
      `INSERT INTO changes SELECT key, value FROM json_each(?)
        WHERE (SELECT data_version FROM pragma_data_version) = ? RETURNING 1`,
      changes,
      this.dataVersion,
    );
    if (written.length === 0) await this.catchUp();
  }

  /** The log may have room when the file has none, so this goes through to the file. */
  async probe(): Promise<void> {
    await this.query('INSERT INTO changes VALUES (?1, ?2), (?1, NULL)', ...probeRow());
    await this.emptyLog();
  }

  async catchUp(): Promise<void> {
    [{ data_version: this.dataVersion }] = await this.query('PRAGMA data_version');
  }
}

export async function openSqlite(
  file: string,
  exclusive: boolean,
  report: (error: unknown) => void,
): Promise<Database> {
  const connections: SqliteConnection[] = [];
  async function close(): Promise<void> {
    for (const connection of connections.toReversed()) await connection.disconnect();
  }

  await createPrivately(file);
  try {
    if (exclusive) connections.push(await claimFile(file, 'stop it first, or use PostgreSQL to run several'));
    const writer = new SqliteWriter(file);
    connections.push(writer);
    const holdsData = await checkTable(writer.query);
    await makePrivate(file);
    await writer.prepareToWrite();
    // Reads have a connection of their own, so that they never wait for the disk to finish a commit.
    const reader = new SqliteReader(file);
    connections.push(reader);
    await reader.query('PRAGMA query_only = ON');
    // In WAL mode, a read makes sure that the log exists.
    await writer.catchUp();
    const watch = exclusive ? new FileWatch(file, reader.query, report) : undefined;
    const upkeep = new Upkeep(file, writer, watch, report);
    // The last bot may have been killed before its vacuum, or have been of a release that overwrote nothing.
    if (exclusive && holdsData) upkeep.wantVacuum();
    await upkeep.run();
    await writer.catchUp();
    return {
      ...operations(reader, writer, upkeep),
      probe: () => upkeep.write(() => writer.probe()),
      failed: watch?.failed ?? new Promise(ignore),
      scrub: () => upkeep.wantVacuum(),
      close: () => upkeep.stop().then(close),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function operations(
  reader: SqliteReader,
  writer: SqliteWriter,
  upkeep: Upkeep,
): Pick<Database, 'read' | 'keysBetween' | 'begin'> {
  const locks = new KeyLocks();
  const [reads, writes] = [textKeyv(reader), textKeyv(writer)];
  const read = batched((keys: string[]) => reads.getMany<string>(keys));

  // Transactions hold their keys until they are committed, so no two in a batch touch the same one.
  const commit = batched(async (commits: { changes: Row[]; readAt: number | undefined }[]) => {
    const version = writer.dataVersion;
    const rows = commits.flatMap(({ changes, readAt }) => (readAt === version ? changes : []));
    if (rows.length > 0) await upkeep.write(() => writes.setMany(rows.map(([key, value]) => ({ key, value }))));
    const overtaken = writer.dataVersion !== version;
    return commits.map(({ readAt }) => readAt === version && !overtaken);
  });

  function begin(): Session {
    const held: string[] = [];
    let readAt: number | undefined;
    return {
      lock: (keys, mayWait) => locks.take(keys, mayWait, held),
      read(key) {
        readAt ??= writer.dataVersion;
        return read(key);
      },
      commit: (changes) => commit({ changes, readAt }),
      async release(failure) {
        locks.release(held, failure);
      },
    };
  }

  async function keysBetween(from: string, before: string): Promise<string[]> {
    const sql = `SELECT key FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ${PAGE_ROWS}`;
    const rows: { key: string }[] = await reader.query(sql, from, before);
    return rows.map(({ key }) => key);
  }

  return { read, keysBetween, begin };
}
