import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runRestore } from '../../src/cli/restore.js';
import type { Store } from '../../src/store/store.js';
import { add, connectDirectly, counters, notes, open, sqlite, temporaryFolder } from './databases.js';

const PATIENCE = { timeout: 15_000 };
const fileOf = (url: string) => url.replace('sqlite://', '');

function copiesOf(text: string, url: string) {
  const folder = dirname(fileOf(url));
  const contents = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  return contents.join().split(text).length - 1;
}

/** Rows that grow and shrink, so that SQLite moves them from page to page. Then every other one is deleted. */
async function churnAndDelete(store: Store) {
  for (let round = 1; round <= 12; round++) {
    await store.transact(async (transaction) => {
      for (let id = 0; id < 600; id++)
        transaction.set(notes, `${id}`, { text: (id % 2 ? 'Secret' : 'Public').repeat(1 + ((id * round * 37) % 211)) });
    });
  }
  await store.transact(async (transaction) => {
    for (let id = 1; id < 600; id += 2) transaction.delete(notes, `${id}`);
  });
}

describe('what is deleted', () => {
  test('leaves the file and the log of a running bot', async () => {
    const url = await sqlite.create();
    const store = await open(url, { exclusive: true });
    await store.transact(async (transaction) => transaction.set(notes, 'Secret', { text: 'Secret'.repeat(2000) }));
    expect(copiesOf('Secret', url)).toBeGreaterThan(0);
    await store.transact(async (transaction) => transaction.delete(notes, 'Secret'));
    await vi.waitFor(() => expect(copiesOf('Secret', url)).toBe(0), PATIENCE);
  });

  test.each(['runs on', 'stops at once'])('leaves no stray copy after a scrub, if the bot %s', async (then) => {
    const url = await sqlite.create();
    const store = await open(url, { exclusive: true });
    await churnAndDelete(store);
    store.scrub();
    if (then === 'stops at once') await store.close();
    await vi.waitFor(() => expect(copiesOf('Secret', url)).toBe(0), PATIENCE);
    expect(await (await open(url)).get(notes, '0')).toEqual({ text: 'Public' });
  });

  test('by an earlier release is cleared at the start', async () => {
    const url = `sqlite://${join(temporaryFolder(), 'old.sqlite')}`;
    const sql = await connectDirectly(url);
    await sql('PRAGMA secure_delete = OFF');
    await sql(`INSERT INTO keyv VALUES ('trainer:1', ''), ('trainer:2', ?)`, 'Secret'.repeat(2000));
    await sql(`DELETE FROM keyv WHERE key = 'trainer:2'`);
    expect(copiesOf('Secret', url)).toBeGreaterThan(0);
    await open(url, { exclusive: true });
    expect(copiesOf('Secret', url)).toBe(0);
  });
});

test('the file alone soon holds every commit, even one that a reader held back', async () => {
  const url = await sqlite.create();
  const store = await open(url, { exclusive: true });
  const reader = await connectDirectly(url);
  await reader('BEGIN');
  await reader('SELECT * FROM keyv');
  await store.transact((transaction) => add(transaction, 'a', 7));
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await reader('COMMIT');
  await vi.waitFor(() => expect(statSync(`${fileOf(url)}-wal`).size).toBe(0), PATIENCE);
  const alone = join(temporaryFolder(), 'alone.sqlite');
  copyFileSync(fileOf(url), alone);
  expect(await (await open(`sqlite://${alone}`)).get(counters, 'a')).toBe(7);
});

describe.skipIf(process.platform === 'win32')('other users (not on Windows, which has no modes)', () => {
  const modeOf = (path: string) => (statSync(path).mode & 0o7777).toString(8);
  const modesIn = (folder: string) =>
    ['', '-wal', '-shm', '.lock'].map((suffix) => modeOf(join(folder, `test.sqlite${suffix}`)));

  function openFolder(mode = 0o755) {
    const folder = join(temporaryFolder(), 'data');
    mkdirSync(folder);
    chmodSync(folder, mode);
    copyFileSync('test/fixtures/format-2/tallgrass.sqlite', join(folder, 'test.sqlite'));
    chmodSync(join(folder, 'test.sqlite'), 0o644);
    return folder;
  }

  test('cannot read a new database, or a restored one', async () => {
    const [url, restored] = [await sqlite.create(), await sqlite.create()];
    await open(url, { exclusive: true });
    expect([modeOf(dirname(fileOf(url))), ...modesIn(dirname(fileOf(url)))].join()).toBe('700,600,600,600,600');
    await runRestore({ databaseUrl: restored, file: 'test/fixtures/format-2/tallgrass.backup' });
    expect([dirname(fileOf(restored)), fileOf(restored)].map(modeOf)).toEqual(['700', '600']);
  });

  test("are shut out of a release's database and its folder", async () => {
    const folder = openFolder();
    writeFileSync(join(folder, 'today.backup'), '');
    await open(`sqlite://${folder}/test.sqlite`, { exclusive: true });
    expect([modeOf(folder), ...modesIn(folder)].join()).toBe('700,600,600,600,600');
  });

  test.each<[string, number, (folder: string) => unknown]>([
    ['holds other files', 0o755, (folder) => writeFileSync(join(folder, 'index.html'), '')],
    ['is the home folder', 0o755, (folder) => vi.stubEnv('HOME', folder)],
    ['is the working folder', 0o755, (folder) => vi.spyOn(process, 'cwd').mockReturnValue(folder)],
    ['is a temporary folder', 0o1777, () => {}],
  ])('keep a folder that %s, but not the database in it', async (_, mode, arrange) => {
    const folder = openFolder(mode);
    onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
    arrange(folder);
    await open(`sqlite://${folder}/test.sqlite`, { exclusive: true });
    expect([modeOf(folder), ...modesIn(folder)].join()).toBe(`${mode.toString(8)},600,600,600,600`);
  });
});
