import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { type BotProcessOptions, spawnBot } from '../../scripts/bot-process.js';
import { bundleBot } from '../../scripts/chaos/bundle.js';
import { type StandInOptions, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { SqliteConnection } from '../../src/store/sqlite/file.js';
import type { Table } from '../../src/store/store.js';
import { folderWith } from '../pack/folders.js';
import type { World } from '../support/world.js';

/** For `vi.waitFor`, and for the stand-in's deadline: long enough that a slow machine fails nothing. */
export const PATIENCE = { timeout: 30_000, interval: 10 };

/** A connection beside the bot's own, which lasts until the test ends. */
export function sideDoor(file: string) {
  const connection = new SqliteConnection(file);
  onTestFinished(() => connection.disconnect());
  return {
    query: connection.query,
    write: (key: string, text: string) => connection.query('REPLACE INTO keyv VALUES (?, ?)', key, text),
    read: async (key: string) => (await connection.query('SELECT value FROM keyv WHERE key = ?', key))[0]?.value,
  };
}

/** Locks a key, so that whatever needs it waits until the returned function is called. */
export function holdKey<T>(world: World, table: Table<T>, id: string): Promise<() => void> {
  return new Promise((held) => {
    void world.app.service.store.transact(async (transaction) => {
      await transaction.get(table, id);
      await new Promise<void>(held);
    });
  });
}

/** A bundle starts in half the time. `test/cli/main.test.ts` runs the build as it ships. */
let bundled: ReturnType<typeof bundleBot> | undefined;

/** A stand-in and a folder for bots in processes of their own, which all end with the test. */
export async function startHost(options: StandInOptions = {}) {
  const launch = await (bundled ??= bundleBot(mkdtempSync(join(inject('runFolder'), 'bot-'))));
  const standIn = await startStandIn({ deadlineMs: PATIENCE.timeout, ...options });
  onTestFinished(() => standIn.close());
  const folder = folderWith();
  function spawn(env: BotProcessOptions['env'] = {}) {
    const bot = spawnBot({ ...launch, standIn, folder, env: { PICTURES: 'off', ...env } });
    onTestFinished(async () => {
      await bot.stop('SIGKILL');
    });
    return bot;
  }
  async function start(env: BotProcessOptions['env'] = {}) {
    const bot = spawn(env);
    await bot.ready;
    return bot;
  }
  return { standIn, folder, launch, spawn, start };
}

/** Runs the built command in a host's folder, with its token. `prefix` is a command to run it under. */
export function tallgrassIn({ standIn, folder, launch }: Awaited<ReturnType<typeof startHost>>, prefix: string[] = []) {
  const [command, ...start] = [...prefix, process.execPath, ...launch.nodeFlags, launch.entry];
  const env = { PATH: process.env.PATH, DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl };
  return (...args: string[]) =>
    new Promise<{ status: number | null; stdout: string; stderr: string }>((done) => {
      const child = execFile(command, [...start, ...args], { cwd: folder, env }, (_, stdout, stderr) =>
        done({ status: child.exitCode, stdout, stderr }),
      );
    });
}
