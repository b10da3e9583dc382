import { BULK_PAGE_ROWS, type Row } from './database.js';
import { StoreUnavailableError } from './errors.js';
import { isOurs, KEY_PREFIXES } from './keys.js';

/** Runs SQL that suits both databases. */
export type Query = <Result>(sql: string, ...values: unknown[]) => Promise<Result[]>;

const NEXT_PAGE = `SELECT key, CAST(value AS TEXT) AS value FROM keyv
  WHERE key > $1 AND (${KEY_PREFIXES.map((prefix) => `key LIKE '${prefix}%'`).join(' OR ')})
  ORDER BY key LIMIT ${BULK_PAGE_ROWS}`;

/** Pages of the rows whose keys could be ours. */
export async function* candidateRows(query: Query): AsyncIterable<Row[]> {
  let after = '';
  for (;;) {
    const rows = await query<{ key: string; value: string | null }>(NEXT_PAGE, after);
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(({ key, value }) => [key, value]);
    after = last.key;
  }
}

/** Pages of our rows. */
export async function* ownRows(query: Query): AsyncIterable<Row[]> {
  for await (const page of candidateRows(query)) yield page.filter(isOurs);
}

/** Whether there is any row of ours. A table that holds only another application's rows is refused. */
export async function checkTable(query: Query): Promise<boolean> {
  // Asked first, so that another bot's first commit cannot be taken for a stranger's.
  const isEmpty = (await query('SELECT key FROM keyv LIMIT 1')).length === 0;
  if (isEmpty) return false;
  for await (const page of candidateRows(query)) if (page.some(isOurs)) return true;
  throw new StoreUnavailableError(
    "The table keyv in that database holds only another application's data, which has been left alone: " +
      'point DATABASE_URL at a new database, or a new SQLite file, for Tallgrass.',
  );
}
