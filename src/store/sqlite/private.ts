import { chmod, mkdir, readdir, realpath, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { ignore } from '../batch.js';
import { codeOf } from '../errors.js';
import { SIDE_FILES, sqliteFailure } from './file.js';

const STICKY = 0o1000;
const ALSO_OURS = /^(playground[.-].*|.*\.backup|(.*-)?backups)$/;

/** Makes the file and its folder, if they are missing, for their owner alone. SQLite's side files copy the file's mode. */
export async function createPrivately(file: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    // Never opens a file that exists: closing it would drop the locks that this process has on it.
    await writeFile(file, '', { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
      if (codeOf(error) !== 'EEXIST') throw error;
    });
  } catch (error) {
    throw sqliteFailure(file, error);
  }
}

/** Shuts other users out of a database that is known to be ours. What belongs to another user is left as it is. */
export async function makePrivate(file: string): Promise<void> {
  const real = await realpath(file);
  for (const suffix of ['', ...SIDE_FILES]) await shutOthersOut(real + suffix).catch(ignore);
  if (await hasOwnFolder(real).catch(() => false)) await shutOthersOut(dirname(real)).catch(ignore);
}

async function shutOthersOut(path: string): Promise<void> {
  const { mode } = await stat(path);
  if (mode & 0o077) await chmod(path, mode & 0o700);
}

/** The default folder is ours, and so is any that holds only our files, unless it is a home, working or temporary one. */
async function hasOwnFolder(file: string): Promise<boolean> {
  const folder = dirname(file);
  if (folder === resolve('storage')) return true;
  const home = await realpath(homedir()).catch(ignore);
  if (folder === home || folder === process.cwd() || (await stat(folder)).mode & STICKY) return false;
  return (await readdir(folder)).every((name) => name.startsWith(basename(file)) || ALSO_OURS.test(name));
}
