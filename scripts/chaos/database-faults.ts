import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Location } from '../../src/store/location.js';
import { connect } from '../../src/store/postgres/server.js';
import { SqliteConnection } from '../../src/store/sqlite/file.js';

export type Heal = () => unknown;

/** Holds the write lock from outside, as a careless script would. */
export async function lockDatabase(location: Location): Promise<Heal> {
  if (location.kind === 'postgres') {
    const client = await connect(location.url);
    await client.query('BEGIN; LOCK TABLE keyv IN EXCLUSIVE MODE');
    return () => client.end();
  }
  const connection = new SqliteConnection(location.file);
  await connection.query('PRAGMA busy_timeout = 30000');
  await connection.query('BEGIN IMMEDIATE');
  return () => connection.disconnect();
}

/**
 * Makes writes fail. For SQLite the kernel refuses them, which needs Linux's `prlimit`; without it there is nothing to
 * heal. PostgreSQL's disk is out of reach, so a constraint refuses every row instead.
 */
export async function fillDatabase(location: Location, botPid: number): Promise<Heal | undefined> {
  if (location.kind === 'postgres') {
    const client = await connect(location.url);
    await client.query('ALTER TABLE keyv ADD CONSTRAINT no_room CHECK (false) NOT VALID');
    return () => client.query('ALTER TABLE keyv DROP CONSTRAINT no_room').finally(() => client.end());
  }
  const limitFiles = (bytes: string): Promise<boolean> =>
    promisify(execFile)('prlimit', ['--pid', String(botPid), `--fsize=${bytes}:`]).then(
      () => true,
      () => false,
    );
  return (await limitFiles('0')) ? () => limitFiles('unlimited') : undefined;
}
