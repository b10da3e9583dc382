import type { BulkAccess } from './bulk-access.js';
import type { Row } from './database.js';
import { ForeignValueError } from './errors.js';
import { isOurs } from './keys.js';
import type { Location } from './location.js';
import { candidateRows, checkTable, ownRows } from './own-rows.js';

export async function accessTo(location: Location): Promise<BulkAccess> {
  return location.kind === 'sqlite'
    ? (await import('./sqlite/bulk.js')).sqliteBulk(location.file)
    : (await import('./postgres/bulk.js')).postgresBulk(location.url);
}

/** 'absent' is no file or no table, and 'empty' a table with no rows. */
export type Contents = 'absent' | 'empty' | 'data';

/** Never creates a database. */
export async function contentsOf(location: Location): Promise<Contents> {
  const access = await accessTo(location);
  if (!(await access.exists())) return 'absent';
  const connection = await access.openSnapshot();
  return (await checkTable(connection.query).finally(() => connection.close())) ? 'data' : 'empty';
}

/** Every row of ours as it stood at one instant, unparsed. */
export async function* snapshot(location: Location): AsyncIterable<Row[]> {
  const connection = await (await accessTo(location)).openSnapshot();
  try {
    await checkTable(connection.query);
    yield* ownRows(connection.query);
  } finally {
    await connection.close();
  }
}

/** Replaces every row of ours, or none. Another application's rows, in the table or in `pages`, are passed over. */
export async function replaceAll(location: Location, pages: AsyncIterable<Row[]>, force: boolean): Promise<void> {
  const connection = await (await accessTo(location)).openAlone();
  try {
    const holdsOurs = await checkTable(connection.query);
    if (!force && holdsOurs) {
      throw new Error('The database already holds data: back it up, then add --force to replace all of it.');
    }
    const theirs = new Set<string>();
    for await (const page of candidateRows(connection.query)) {
      for (const row of page) if (!isOurs(row)) theirs.add(row[0]);
      await connection.delete(page.map(([key]) => key).filter((key) => !theirs.has(key)));
    }
    for await (const page of pages) {
      const ours = page.filter(isOurs);
      for (const [key] of ours) if (theirs.has(key)) throw new ForeignValueError(key);
      await connection.insert(ours);
    }
    await connection.query('COMMIT');
  } finally {
    await connection.close();
  }
}
