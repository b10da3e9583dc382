import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runBackup } from '../../src/cli/backup.js';
import { runRestore } from '../../src/cli/restore.js';
import { readBackup } from '../../src/store/backup-file.js';
import type { Row } from '../../src/store/database.js';
import { examine } from '../../src/store/examine.js';
import { SqliteConnection } from '../../src/store/sqlite/file.js';
import { allIds, notes, open, sqlite, temporaryFolder } from './databases.js';

const PAGE = 4096;
const ROWS = 300;

/** Most rows are small, and every fiftieth needs three pages. As in a release's file, deleted rows lie in free pages. */
async function startDatabase() {
  const folder = temporaryFolder();
  const [file, backup] = [join(folder, 'test.sqlite'), join(folder, 'rescued.backup')];
  const rows = Array.from({ length: ROWS }, (_, id) => [
    `tallgrass:note:${id}`,
    JSON.stringify({ value: { version: 1, data: { text: `é${id}`.repeat(id % 50 === 7 ? 2500 : 30) } } }),
  ]);
  const erased = Array.from({ length: 200 }, (_, id) => [`tallgrass:erased:${id}`, `"${'x'.repeat(200)}"`]);
  const sql = new SqliteConnection(file);
  await sql.query('PRAGMA secure_delete = OFF');
  await sql.query(
    'INSERT INTO keyv SELECT value->>0, value->>1 FROM json_each(?)',
    JSON.stringify([...rows, ...erased]),
  );
  await sql.query(`DELETE FROM keyv WHERE key LIKE 'tallgrass:erased:%'`);
  const pages = await sql.query(
    `SELECT name = 'keyv' AS isTable, pagetype, pageno, ncell FROM dbstat ORDER BY name, path`,
  );
  await sql.disconnect();
  return {
    file,
    backup,
    pages,
    databaseUrl: `sqlite://${file}`,
    stored: new Map(rows as Row[]),
    zero: (page: number) => writeFileSync(file, readFileSync(file).fill(0, (page - 1) * PAGE, page * PAGE)),
  };
}

async function rowsIn(backup: string) {
  const rows: Row[] = [];
  for await (const page of readBackup(backup)) rows.push(...page);
  return rows;
}

const ofTable = (pages, type: string) => pages.filter(({ isTable, pagetype }) => isTable && pagetype === type);

test.each([
  { part: 'a leaf', pick: (pages) => ofTable(pages, 'leaf')[3], loses: (page) => page.ncell },
  { part: 'the root', pick: (pages) => ofTable(pages, 'internal')[0], loses: () => 0 },
  { part: "a long row's middle", pick: (pages) => ofTable(pages, 'overflow').at(-2), loses: () => 1 },
  { part: "a long row's end", pick: (pages) => ofTable(pages, 'overflow').at(-1), loses: () => 1 },
  { part: 'the index', pick: (pages) => pages.filter(({ isTable }) => !isTable)[1], loses: () => 0 },
])('with $part zeroed, doctor fails, and every other row is rescued', async ({ part, pick, loses }) => {
  const { databaseUrl, backup, pages, stored, zero } = await startDatabase();
  const page = pick(pages);
  zero(page.pageno);
  await expect(examine(databaseUrl)).rejects.toThrow(/damaged/);

  const report = await runBackup({ databaseUrl, file: backup, rescue: true });
  const rescued = await rowsIn(backup);
  expect(rescued).toHaveLength(ROWS - loses(page));
  expect(rescued.filter(([key, text]) => stored.get(key) !== text)).toEqual([]);
  const lost = [...stored.keys()].filter((key) => !rescued.some(([saved]) => saved === key));
  expect(report.match(/tallgrass:note:\d+/g) ?? []).toEqual(lost.sort());
  expect(report.includes('no telling')).toBe(part === 'the index');

  const restored = await sqlite.create();
  await runRestore({ databaseUrl: restored, file: backup });
  await examine(restored);
  expect(await allIds(await open(restored), notes)).toHaveLength(rescued.length);
});

test('with the first page zeroed, every row is rescued', async () => {
  const { databaseUrl, backup, stored, zero } = await startDatabase();
  await (await open(databaseUrl, { exclusive: true })).close();
  zero(1);
  await expect(examine(databaseUrl)).rejects.toThrow(/--rescue/);
  await runBackup({ databaseUrl, file: backup, rescue: true });
  expect(new Map(await rowsIn(backup))).toEqual(stored);
});

test('a plain backup of a damaged file points to the rescue', async () => {
  const { databaseUrl, backup, pages, zero } = await startDatabase();
  zero(ofTable(pages, 'leaf')[3].pageno);
  await expect(runBackup({ databaseUrl, file: backup })).rejects.toThrow(/backup --rescue/);
});

test('a rescue waits for the bot to stop, and takes in the log that a killed one left', async () => {
  const { databaseUrl, file, backup } = await startDatabase();
  const store = await open(databaseUrl, { exclusive: true });
  await store.transact(async (transaction) => transaction.set(notes, 'last', { text: 'Just in time' }));
  for (const suffix of ['', '-wal']) copyFileSync(file + suffix, `${file}.killed${suffix}`);
  await expect(runBackup({ databaseUrl, file: backup, rescue: true })).rejects.toThrow(/stop it before the rescue/);
  await runBackup({ databaseUrl: `${databaseUrl}.killed`, file: backup, rescue: true });
  expect(await rowsIn(backup)).toHaveLength(ROWS + 1);
});
