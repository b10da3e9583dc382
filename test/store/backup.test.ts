import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { runBackup } from '../../src/cli/backup.js';
import { runRestore } from '../../src/cli/restore.js';
import { snapshot } from '../../src/store/bulk.js';
import { StoreInUseError, StoreUnavailableError } from '../../src/store/errors.js';
import { locate } from '../../src/store/location.js';
import { add, allIds, connectDirectly, counters, open, sqlite, temporaryFolder, usePostgres } from './databases.js';

const databases = [sqlite, usePostgres()];
const EVERY_ROW = 'SELECT key, value FROM keyv ORDER BY key';

/** A database holding `count` counters, and a place for its backup. */
async function filled(database: (typeof databases)[number], count: number) {
  const databaseUrl = await database.create();
  const store = await open(databaseUrl);
  await store.transact(async (transaction) => {
    for (let index = 0; index < count; index++) transaction.set(counters, String(index), index);
  });
  return { databaseUrl, store, file: join(temporaryFolder(), 'backup.gz') };
}

function editLines(backup: Buffer, edit: (lines: string[]) => string[]) {
  return gzipSync(`${edit(gunzipSync(backup).toString().trimEnd().split('\n')).join('\n')}\n`);
}

for (const source of databases) {
  for (const target of databases) {
    test.skipIf(source.skip || target.skip)(`every row moves from ${source.name} to ${target.name}`, async () => {
      const { databaseUrl, file } = await filled(source, 1200);
      await open(databaseUrl, { exclusive: true });
      const sql = await connectDirectly(databaseUrl);
      const unreadable = ['{"cut \\ short\n🌿', null, '', '{"value": {"version":9,"data":1.50}}'];
      for (const [index, text] of unreadable.entries())
        await sql('INSERT INTO keyv VALUES ($1, $2)', `game:é${index}`, text);

      expect(await runBackup({ databaseUrl, file })).toBe(`Backed up 1,204 values to ${file}.`);
      const targetUrl = await target.create();
      expect(await runRestore({ databaseUrl: targetUrl, file })).toMatch(/^Restored 1,204 values from /);
      expect(await (await connectDirectly(targetUrl))(EVERY_ROW)).toEqual(await sql(EVERY_ROW));
      expect(await (await open(targetUrl, { exclusive: true })).get(counters, '1199')).toBe(1199);
    });
  }

  describe.skipIf(source.skip)(source.name, () => {
    test('a snapshot does not see, or hold up, a commit made between its pages', async () => {
      const { databaseUrl, store } = await filled(source, 1200);
      const rows = new Map<string, string | null>();
      let pages = 0;
      for await (const page of snapshot(locate(databaseUrl))) {
        pages++;
        for (const [key, text] of page) rows.set(key, text);
        await store.transact((transaction) => Promise.all([add(transaction, '999'), add(transaction, 'new')]));
      }
      expect([rows.size, rows.get('tallgrass:counter:999')]).toEqual([1200, '{"value":{"version":1,"data":999}}']);
      expect(pages).toBeGreaterThan(1);
      expect(await store.get(counters, '999')).toBe(999 + pages);
    });

    test('backup invents no database, and a failure spares the backup it would have replaced', async () => {
      const [databaseUrl, file] = [await source.create(), join(temporaryFolder(), 'backup.gz')];
      writeFileSync(file, 'last night');
      for (let attempt = 0; attempt < 2; attempt++) {
        await expect(runBackup({ databaseUrl, file, force: true })).rejects.toThrow(/no database at|no Tallgrass data/);
      }
      expect(readFileSync(file, 'utf8')).toBe('last night');
      expect(readdirSync(dirname(file))).toEqual(['backup.gz']);
    });

    test('restore needs force to replace data, and even then not while a bot runs', async () => {
      const { databaseUrl, store, file } = await filled(source, 2);
      await runBackup({ databaseUrl, file });
      await store.transact((transaction) => add(transaction, 'later'));
      await expect(runRestore({ databaseUrl, file })).rejects.toThrow(/already holds data.*--force/);
      const bot = await open(databaseUrl, { exclusive: true });
      await expect(runRestore({ databaseUrl, file, force: true })).rejects.toThrow(StoreInUseError);
      expect(await allIds(store, counters)).toEqual(['0', '1', 'later']);
      await bot.close();
      await runRestore({ databaseUrl, file, force: true });
      expect(await allIds(store, counters)).toEqual(['0', '1']);
    });

    test('a restore that fails on its last page changes nothing', async () => {
      const { databaseUrl, store, file } = await filled(source, 1200);
      await runBackup({ databaseUrl, file });
      await store.transact((transaction) => add(transaction, '0', 5));
      writeFileSync(
        file,
        editLines(readFileSync(file), (lines) => lines.with(-2, lines[1])),
      );
      await expect(runRestore({ databaseUrl, file, force: true })).rejects.toThrow(StoreUnavailableError);
      expect([await store.get(counters, '0'), (await allIds(store, counters)).length]).toEqual([5, 1200]);
    });
  });
}

test('backup replaces a file only with force, and never the database itself', async () => {
  const { databaseUrl, file } = await filled(sqlite, 1);
  writeFileSync(file, 'precious');
  await expect(runBackup({ databaseUrl, file })).rejects.toThrow(/already exists.*--force/);
  expect(readFileSync(file, 'utf8')).toBe('precious');
  for (const suffix of ['', '-wal']) {
    const own = databaseUrl.replace('sqlite://', '') + suffix;
    await expect(runBackup({ databaseUrl, file: own, force: true })).rejects.toThrow(/belongs to the database/);
  }
  await expect(runBackup({ databaseUrl, file: join(`${file}s`, 'a.gz') })).rejects.toThrow(/its folder exists/);
  expect(await runBackup({ databaseUrl, file, force: true })).toBe(`Backed up 1 value to ${file}.`);
});

test.each<[string, (backup: Buffer) => Buffer | string, RegExp]>([
  ['half a file', (backup) => backup.subarray(0, backup.length / 2), /cut short or damaged/],
  ['a file without its last byte', (backup) => backup.subarray(0, -1), /cut short or damaged/],
  ['a wrong checksum', (backup) => Buffer.from(backup).fill(0, backup.length - 8, backup.length - 4), /damaged/],
  ['a missing footer', (backup) => editLines(backup, (lines) => lines.slice(0, -1)), /cut short or damaged/],
  ['a missing row', (backup) => editLines(backup, (lines) => lines.toSpliced(3, 1)), /cut short or damaged/],
  ['two backups in one file', (backup) => Buffer.concat([backup, backup]), /cut short or damaged/],
  ['an empty file', () => '', /not a Tallgrass backup|cut short/],
  ['some text', () => 'name,type\n', /not a Tallgrass backup/],
  ['some other gzip file', () => gzipSync('{"format":"other"}\n'), /not a Tallgrass backup/],
  ['one huge line', () => gzipSync(Buffer.alloc(16_000_000, 'a')), /over the limit of 4,000,000 characters/],
  [
    'a huge row',
    (backup) => editLines(backup, (lines) => lines.with(1, `["game:a","${'a'.repeat(4e6)}"]`)),
    /over the limit/,
  ],
  ['a newer backup', () => gzipSync('{"format":"tallgrass-backup","version":4}\n'), /newer release/],
])('restore refuses %s, and creates nothing', async (_, spoil, message) => {
  const { databaseUrl, file } = await filled(sqlite, 50);
  await runBackup({ databaseUrl, file });
  writeFileSync(file, spoil(readFileSync(file)));
  const target = join(dirname(file), 'new.sqlite');
  await expect(runRestore({ databaseUrl: `sqlite://${target}`, file })).rejects.toThrow(message);
  expect(existsSync(target)).toBe(false);
});

test('restore names a file that it cannot read', async () => {
  const file = join(temporaryFolder(), 'typo.gz');
  await expect(runRestore({ databaseUrl: await sqlite.create(), file })).rejects.toThrow(/Cannot read .*typo\.gz/);
});
