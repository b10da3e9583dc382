import { symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { StoreInUseError } from '../../src/store/errors.js';
import { openStore } from '../../src/store/open.js';
import { allIds, counters, notes, open, sqlite, startChild, temporaryFolder } from './databases.js';

test('a second bot is refused until the first is killed, while tools still open the file', async () => {
  const url = await sqlite.create();
  const bot = startChild('endless-writer.mjs', url);
  await vi.waitUntil(() => bot.lines().some((line) => line.startsWith('0 ')), { timeout: 30_000 });
  await expect(openStore(url, { exclusive: true })).rejects.toThrow(/already running on .*test\.sqlite: stop it first/);
  expect(await (await open(url)).get(counters, '0:left')).toBeGreaterThan(0);
  await bot.kill();
  await (await open(url, { exclusive: true })).ping();
});

test.skipIf(process.platform === 'win32')('the claim holds under another name, and ends on close', async () => {
  const folder = temporaryFolder();
  const first = await open(`sqlite://${relative('.', folder)}/real.sqlite`, { exclusive: true });
  symlinkSync(join(folder, 'real.sqlite'), join(folder, 'link.sqlite'));
  await expect(openStore(`sqlite://${folder}/link.sqlite`, { exclusive: true })).rejects.toThrow(StoreInUseError);
  await first.close();
  await (await open(`sqlite://${folder}/link.sqlite`, { exclusive: true })).ping();
});

test.skipIf(process.platform === 'win32')(
  'when the file cannot grow, exactly the acknowledged commits are kept',
  async () => {
    const url = await sqlite.create();
    const child = startChild('filling-writer.mjs', url, ['sh', '-c', 'ulimit -f 1000 && exec "$@"', 'sh']);
    await child.closed;
    const outcomes: { id: string; error?: string }[] = child.lines().map((line) => JSON.parse(line));
    expect(outcomes.flatMap(({ error }) => error ?? [])).toEqual(
      Array(4).fill(expect.stringMatching(/^StoreUnavailableError: .* space/)),
    );
    const kept = outcomes.flatMap(({ id, error }) => (error ? [] : [`${id}a`, `${id}b`]));
    expect(kept.length).toBeGreaterThan(0);
    expect(await allIds(await open(url), notes)).toEqual(kept.sort());
  },
);

test.each([
  { url: 'mysql://me:secret@127.0.0.1/db', message: /^DATABASE_URL names no database: write sqlite:[^\n]*$/ },
  { url: 'sqlite://', message: /names no database/ },
  { url: 'sqlite://:memory:', message: /names no database/ },
  { url: 'sqlite://FOLDER', message: /cannot be written: check the path/ },
  { url: 'sqlite://FOLDER/text/inside.sqlite', message: /cannot be written: check the path/ },
  { url: 'sqlite://FOLDER/text', message: /is not a SQLite file: check the path/ },
])('$url is refused with the cause and the fix', async ({ url, message }) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'text'), 'A shopping list, not a database. '.repeat(20));
  const error = await openStore(url.replace('FOLDER', folder)).catch((failure) => failure);
  expect(error).toMatchObject({ name: 'StoreUnavailableError', message: expect.stringMatching(message) });
  expect(error.message).not.toContain('secret');
});
