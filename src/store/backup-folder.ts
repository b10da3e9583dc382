import { existsSync } from 'node:fs';
import { access, constants, mkdir, readdir, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { backUp } from './backup.js';
import { readBackup } from './backup-file.js';
import { accessTo, snapshot } from './bulk.js';
import type { Row } from './database.js';
import { codeOf } from './errors.js';
import type { Location } from './location.js';

// The folder may hold other files. Only those with names of this form are ever read or deleted.
const NAME = /^tallgrass-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z(?:-(\d+))?(?:-before-upgrade)?\.backup$/;
const SPARE_BYTES = 50_000_000;

export interface BackupFolder {
  path: string;
  /** The id of the bot, in a folder that others may share. Its files carry it, and theirs are passed over. */
  owner?: string;
}

export interface Backup {
  file: string;
  madeAt: number;
}

export class NoRoomError extends Error {
  override readonly name = 'NoRoomError';
}

/** One that is dated in the future, by a clock that was wrong, must still grow old. */
export function ageOf({ madeAt }: Backup): number {
  return Math.abs(Date.now() - madeAt);
}

export function newestFirst(backups: readonly Backup[]): Backup[] {
  return backups.toSorted((one, other) => ageOf(one) - ageOf(other));
}

/** The automatic backups in a folder, newest first. */
export async function listBackups({ path, owner }: BackupFolder): Promise<Backup[]> {
  const names = await readdir(path).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw unusable(path, error);
  });
  return newestFirst(
    names.flatMap((name) => {
      const [, day, hour, minute, second, bot] = NAME.exec(name) ?? [];
      if (!day || (owner && bot && bot !== owner)) return [];
      const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      return Number.isNaN(madeAt) ? [] : [{ file: join(path, name), madeAt }];
    }),
  );
}

/** The first that can be read to its end. */
export async function firstGood(backups: readonly Backup[], signal?: AbortSignal): Promise<Backup | undefined> {
  for (const backup of backups) {
    try {
      for await (const _ of readBackup(backup.file)) signal?.throwIfAborted();
      return backup;
    } catch {
      signal?.throwIfAborted();
    }
  }
  return undefined;
}

/** The rows of a database whose pages are sound. A damaged index could hide rows from a plain snapshot. */
export async function* soundSnapshot(location: Location, signal?: AbortSignal): AsyncIterable<Row[]> {
  await (await accessTo(location)).checkPages();
  for await (const page of snapshot(location)) {
    signal?.throwIfAborted();
    yield page;
  }
}

/** `upgradeFrom` is the format of a database that is about to be converted. */
export async function addBackup(
  { path, owner }: BackupFolder,
  location: Location,
  { upgradeFrom, signal }: { upgradeFrom?: number; signal?: AbortSignal },
): Promise<Backup> {
  await mkdir(path, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw unusable(path, error);
  });
  const spare = await bytesToSpare(path, location);
  async function* whileThereIsRoom(): AsyncIterable<Row[]> {
    for await (const page of soundSnapshot(location, signal)) {
      await checkRoom(path, spare);
      yield page;
    }
  }
  const madeAt = Date.now();
  const time = new Date(madeAt).toISOString().replace(/:|\.\d+/g, '');
  const name = ['tallgrass', time, owner, upgradeFrom && 'before-upgrade'].filter(Boolean).join('-');
  const file = join(path, `${name}.backup`);
  await backUp(whileThereIsRoom(), file, { format: upgradeFrom, signal });
  return { file, madeAt };
}

/** Rejects if no backup could be written in the folder, which need not exist yet. Changes nothing. */
export async function checkFolder(path: string, location: Location): Promise<void> {
  let nearest = path;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  await access(nearest, constants.W_OK).catch((error: unknown) => {
    throw unusable(path, error);
  });
  await checkRoom(nearest, await bytesToSpare(nearest, location));
}

async function checkRoom(folder: string, spare: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= spare) return;
  throw new NoRoomError(
    `A backup in ${folder} would leave under ${Math.ceil(spare / 1e6)} MB free: free some disk space, or set BACKUP_DIR to a folder on another disk.`,
  );
}

/** A SQLite file on the same disk needs twice its size to be vacuumed. */
async function bytesToSpare(folder: string, location: Location): Promise<number> {
  if (location.kind !== 'sqlite' || !existsSync(location.file)) return SPARE_BYTES;
  const [here, database] = await Promise.all([stat(folder), stat(location.file)]);
  return SPARE_BYTES + (here.dev === database.dev ? 2 * database.size : 0);
}

function unusable(folder: string, error: unknown): Error {
  return new Error(
    `Backups cannot be kept in ${folder} (${codeOf(error)}): set BACKUP_DIR to a folder that the bot's user can write.`,
  );
}
