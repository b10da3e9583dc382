import { existsSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { KeyvSqlite } from '@keyv/sqlite';
import { ignore } from '../batch.js';
import { codeOf, oneLine, StoreInUseError, StoreUnavailableError } from '../errors.js';

/** A commit may wait behind one other, so a locked database is reported within twice this. */
const BUSY_TIMEOUT_MS = 900;
/** Enough for the bot's own reads to end. Writes must not wait for a backup's. */
const CHECKPOINT_TIMEOUT_MS = 30;

/** The endings of the files that are kept beside a database. */
export const SIDE_FILES = ['-wal', '-shm', '.lock'];

const NOT_WRITABLE = 'cannot be written: check the path in DATABASE_URL and its permissions';
const FULL = 'has no room to grow: free some disk space';
const CORRUPT =
  'is damaged: stop the bot, move the file aside and restore a backup, or first save what can be read with npx tallgrass backup --rescue FILE';
const TROUBLES: Record<string, string> = {
  SQLITE_BUSY: 'is locked by another program: close that program',
  SQLITE_FULL: FULL,
  ENOSPC: FULL,
  SQLITE_IOERR: 'could not be read or written: check the disk and its free space',
  SQLITE_NOTADB:
    'is not a SQLite file: check the path in DATABASE_URL. If that is right, try npx tallgrass backup --rescue FILE',
  SQLITE_CORRUPT: CORRUPT,
  SQLITE_CANTOPEN: NOT_WRITABLE,
  SQLITE_READONLY: NOT_WRITABLE,
  EACCES: NOT_WRITABLE,
  EEXIST: NOT_WRITABLE,
  ENOTDIR: NOT_WRITABLE,
  EROFS: NOT_WRITABLE,
};

export function sqliteFailure(file: string, error: unknown): StoreUnavailableError {
  const trouble = TROUBLES[codeOf(error)] ?? `failed: ${oneLine(error)}`;
  return new StoreUnavailableError(`The database ${file} ${trouble}.`, { cause: error });
}

export function isDamagedFile(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(codeOf(error)) || isDamagedFile(error.cause);
}

/** An emptied file does not count, since opening it would make a new database there. */
export function hasFile(file: string): boolean {
  return existsSync(file) && statSync(file).size > 0;
}

export function requireFile(file: string): void {
  if (!hasFile(file)) throw new StoreUnavailableError(`There is no database at ${file}: check DATABASE_URL.`);
}

/** One connection, whose failures are `StoreUnavailableError`s. */
export class SqliteConnection extends KeyvSqlite {
  constructor(file: string) {
    super({ uri: `sqlite://${file}`, busyTimeout: BUSY_TIMEOUT_MS });
    const query = this.query;
    this.query = (sql, ...parameters) =>
      query(sql, ...parameters).catch((error: unknown) => {
        throw sqliteFailure(file, error);
      });
  }

  /** Makes commits durable, overwrites what is deleted, and lets readers work beside the writer. */
  async prepareToWrite(): Promise<void> {
    await this.query('PRAGMA journal_mode = WAL');
    await this.query('PRAGMA synchronous = FULL');
    await this.query('PRAGMA secure_delete = ON');
  }

  /** Moves the write-ahead log into the file, and truncates it. False if another connection still needs it. */
  async emptyLog(): Promise<boolean> {
    await this.query(`PRAGMA busy_timeout = ${CHECKPOINT_TIMEOUT_MS}`);
    try {
      const [{ busy }] = await this.query('PRAGMA wal_checkpoint(TRUNCATE)');
      return busy === 0;
    } finally {
      await this.query(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  /** A connection that never opened has nothing to close. */
  override async disconnect(): Promise<void> {
    await this.close().catch(ignore);
  }
}

/**
 * Claims the file until the returned connection is closed. The claim is a SQLite lock on a side file, which the
 * operating system drops however the process ends.
 */
export async function claimFile(file: string, advice: string): Promise<SqliteConnection> {
  const claim = new SqliteConnection(`${await realpath(file).catch(() => file)}.lock`);
  try {
    await claim.query('BEGIN EXCLUSIVE');
    return claim;
  } catch (error) {
    await claim.disconnect();
    if (!(error instanceof Error) || codeOf(error.cause) !== 'SQLITE_BUSY') throw error;
    throw new StoreInUseError(`Another Tallgrass is already running on ${file}: ${advice}.`);
  }
}
