import { resolve } from 'node:path';
import { StoreUnavailableError } from './errors.js';

export type Location = { kind: 'sqlite'; file: string } | { kind: 'postgres'; url: string };

/** The message never repeats the URL, which may hold a password. */
export function locate(databaseUrl: string): Location {
  if (/^postgres(ql)?:\/\//.test(databaseUrl)) return { kind: 'postgres', url: databaseUrl };
  const path = /^sqlite:\/\/(.+)$/.exec(databaseUrl)?.[1];
  if (path && path !== ':memory:') return { kind: 'sqlite', file: resolve(path) };
  throw new StoreUnavailableError(
    'DATABASE_URL names no database: write sqlite://path/to/file.sqlite or postgres://user:password@host/database.',
  );
}
