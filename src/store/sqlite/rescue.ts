import { backUp } from '../backup.js';
import { ignore } from '../batch.js';
import type { Row } from '../database.js';
import { KEY_PREFIXES, isOurs } from '../keys.js';
import { claimFile, requireFile, SqliteConnection } from './file.js';
import { readableRows } from './pages.js';

export interface Rescue {
  saved: number;
  /** The keys that the index lists and no page holds, or 'unknown' if the index cannot be read. */
  lost: string[] | 'unknown';
}

/** Backs up every row that can still be read from a damaged file. */
export async function rescueSqlite(file: string, backup: string): Promise<Rescue> {
  requireFile(file);
  const claim = await claimFile(file, 'stop it before the rescue');
  try {
    const listed = await settleAndListKeys(file);
    const seen = new Set<string>();
    async function* pages(): AsyncIterable<Row[]> {
      for (const page of readableRows(file)) {
        const rows = page.filter(([key]) => !seen.has(key));
        for (const [key] of rows) seen.add(key);
        yield rows.filter(isOurs);
      }
    }
    const saved = await backUp(pages(), backup);
    const isLost = (key: string): boolean => !seen.has(key) && KEY_PREFIXES.some((prefix) => key.startsWith(prefix));
    return { saved, lost: listed ? [...listed].filter(isLost) : 'unknown' };
  } finally {
    await claim.disconnect();
  }
}

/** Moves the last commits from the write-ahead log into the file, and reads the index, as far as the damage allows. */
async function settleAndListKeys(file: string): Promise<Set<string> | undefined> {
  const connection = new SqliteConnection(file);
  try {
    await connection.emptyLog().catch(ignore);
    const rows: { key: string }[] = await connection.query('SELECT key FROM keyv ORDER BY key');
    return new Set(rows.map(({ key }) => key));
  } catch {
    return undefined;
  } finally {
    await connection.disconnect();
  }
}
