import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { KeyvSqlite } from '@keyv/sqlite';
import pg from 'pg';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { z } from 'zod';
import { type OpenOptions, openStore } from '../../src/store/open.js';
import type { Store, Table, Transaction } from '../../src/store/store.js';
import { postgresTitle, postgresWanted, startPostgres, type TestPostgres } from '../support/postgres.js';

export const counters: Table<number> = { name: 'counter', version: 1, schema: z.number() };
export const notes: Table<{ text: string }> = { name: 'note', version: 1, schema: z.object({ text: z.string() }) };

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sqlite = {
  name: 'SQLite',
  skip: false,
  create: async () => `sqlite://${join(temporaryFolder(), 'new folder', 'test.sqlite')}`,
};

/** One cluster for the calling file, and a new database in it for each `create`. */
export function usePostgres() {
  let cluster: TestPostgres;
  if (postgresWanted) {
    beforeAll(async () => {
      cluster = await startPostgres();
    });
    afterAll(() => cluster.stop());
  }
  return {
    name: postgresTitle,
    skip: !postgresWanted,
    create: () => cluster.createDatabase(),
    restart: (whileDown?: () => Promise<unknown>) => cluster.restart(whileDown),
  };
}

export async function open(url: string, options?: OpenOptions) {
  const store = await openStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

/** Plain SQL on a connection of its own, as another program would have. */
export async function connectDirectly(url: string): Promise<(sql: string, ...values: unknown[]) => Promise<unknown[]>> {
  if (url.startsWith('sqlite:')) {
    const connection = new KeyvSqlite(url);
    onTestFinished(() => connection.close());
    return connection.query;
  }
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return async (sql, ...values) => (await client.query(sql, values)).rows;
}

export async function add(transaction: Transaction, id: string, amount = 1) {
  transaction.set(counters, id, ((await transaction.get(counters, id)) ?? 0) + amount);
}

export async function allIds<T>(store: Store, table: Table<T>) {
  const ids: string[] = [];
  for await (const id of store.ids(table)) ids.push(id);
  return ids;
}

export function times<T>(count: number, run: (index: number) => Promise<T>) {
  return Promise.all(Array.from({ length: count }, (_, index) => run(index)));
}

export function signal() {
  let fire = () => {};
  const fired = new Promise<void>((resolve) => {
    fire = resolve;
  });
  return { fire, fired };
}

/** Runs a script from this folder against the built store; `prefix` is a command to run it under. */
export function startChild(script: string, url: string, prefix: string[] = []) {
  const [command, ...options] = [...prefix, process.execPath, fileURLToPath(new URL(script, import.meta.url)), url];
  const child: ChildProcessWithoutNullStreams = spawn(command, options);
  const closed = once(child, 'close');
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  child.stderr.pipe(process.stderr);
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    await closed;
  }
  onTestFinished(() => kill());
  return { lines: () => output.split('\n').slice(0, -1), closed, kill };
}
