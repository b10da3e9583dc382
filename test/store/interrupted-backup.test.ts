import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runBackup } from '../../src/cli/backup.js';
import { add, open, sqlite, startChild, temporaryFolder } from './databases.js';

async function stalledBackup() {
  const folder = temporaryFolder();
  const child = startChild('stalled-backup.mjs', join(folder, 'monday'));
  const partial = await vi.waitUntil(
    () => readdirSync(folder).find((name) => statSync(join(folder, name)).size > 1000),
    30_000,
  );
  return { folder, child, partial };
}

describe.skipIf(process.platform === 'win32')('an interrupted backup', () => {
  test.each(['SIGINT', 'SIGTERM'] as const)('leaves nothing behind after %s', async (signal) => {
    const { folder, child } = await stalledBackup();
    await child.kill(signal);
    expect([readdirSync(folder), await child.closed]).toEqual([[], [null, signal]]);
  });

  test("is cleared by the next one after kill -9, but not while it runs, and nor is another program's file", async () => {
    const { folder, child, partial } = await stalledBackup();
    const databaseUrl = await sqlite.create();
    await (await open(databaseUrl)).transact((transaction) => add(transaction, 'a'));
    const download = partial.replace('monday', 'download');
    writeFileSync(join(folder, download), 'half a film');
    const backUp = () => runBackup({ databaseUrl, file: join(folder, 'tuesday'), force: true });
    await backUp();
    expect(readdirSync(folder).sort()).toEqual([download, partial, 'tuesday']);
    await child.kill();
    await backUp();
    expect(readdirSync(folder).sort()).toEqual([download, 'tuesday']);
  });
});
