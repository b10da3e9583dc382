import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runBackup } from '../../src/cli/backup.js';
import { runRestore } from '../../src/cli/restore.js';
import { FORMAT_VERSION, readBackup } from '../../src/store/backup-file.js';
import { snapshot } from '../../src/store/bulk.js';
import type { Row } from '../../src/store/database.js';
import { keyOf } from '../../src/store/keys.js';
import { locate } from '../../src/store/location.js';
import type { Table } from '../../src/store/store.js';
import { timers } from '../../src/store/tables/timers.js';
import { decode } from '../../src/store/values.js';
import { fixture, FORMATS } from '../support/released.js';
import { sqlite, temporaryFolder, usePostgres } from './databases.js';

/** Found and not listed, so that a new table cannot be forgotten. */
const TABLES = Object.values(
  import.meta.glob(['../../src/store/{tables,ranking}/*.ts', '../../src/modes/*/store/*.ts'], { eager: true }),
)
  .flatMap((exports) => Object.values(exports))
  .filter((each): each is Table<unknown> => each?.schema !== undefined);
/** Format 2's, which a start moves. */
const FORMER_TIMERS = { ...timers, name: 'clock' };

const tableOf = (key: string) => [...TABLES, FORMER_TIMERS].find((table) => key.startsWith(keyOf(table, '')));
const backupOf = (format: number) => fixture(format, 'tallgrass.backup');

async function rowsIn(pages: AsyncIterable<Row[]>) {
  const rows = new Map<string, string>();
  for await (const page of pages) for (const [key, text] of page) rows.set(key, text);
  return rows;
}

test('the newest fixture has a record of every table, in its present version', async () => {
  const rows = [...(await rowsIn(readBackup(backupOf(FORMAT_VERSION))))];
  const isStored = (table: Table<unknown>) =>
    rows.some(([key, text]) => tableOf(key) === table && JSON.parse(text).value.version === table.version);
  const lacking = TABLES.filter((table) => !isStored(table)).map(({ name }) => name);
  expect(lacking, 'Raise FORMAT_VERSION, and make its fixture: see test/support/make-fixture.ts').toEqual([]);
});

test.each(FORMATS)("format %i's database and backup hold the same records, and each can be read", async (format) => {
  const file = join(temporaryFolder(), 'tallgrass.sqlite');
  copyFileSync(fixture(format, 'tallgrass.sqlite'), file);
  const rows = await rowsIn(snapshot(locate(`sqlite://${file}`)));
  expect(rows).toEqual(await rowsIn(readBackup(backupOf(format))));
  expect([...rows.keys()].filter((key) => !tableOf(key))).toEqual([]);
  for (const [key, text] of rows) expect(decode(tableOf(key), key, text), key).toBeDefined();
});

describe.for([sqlite, usePostgres()])('on $name', (database) => {
  test.skipIf(database.skip).each(FORMATS)('format %i is restored and backed up again whole', async (format) => {
    const [databaseUrl, file] = [await database.create(), join(temporaryFolder(), 'again.backup')];
    await runRestore({ databaseUrl, file: backupOf(format) });
    await runBackup({ databaseUrl, file });
    expect(await rowsIn(readBackup(file))).toEqual(await rowsIn(readBackup(backupOf(format))));
  });
});
