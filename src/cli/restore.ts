import { readBackup } from '../store/backup-file.js';
import { replaceAll } from '../store/bulk.js';
import { isOurs } from '../store/keys.js';
import { locate } from '../store/location.js';
import { type BackupOptions, countOfValues } from './backup.js';

/** Replaces all of our data with a backup of either kind of database. Resolves to a line for the user. */
export async function runRestore({ databaseUrl, file, force = false }: BackupOptions): Promise<string> {
  const location = locate(databaseUrl);
  // Read through once first, so that a bad file does not so much as create a database.
  let [rows, ours] = [0, 0];
  for await (const page of readBackup(file)) {
    rows += page.length;
    ours += page.filter(isOurs).length;
  }
  await replaceAll(location, readBackup(file), force);
  const leftOut = rows > ours ? ` Left out ${countOfValues(rows - ours)} of another application's.` : '';
  return `Restored ${countOfValues(ours)} from ${file} into ${location.kind === 'sqlite' ? location.file : 'PostgreSQL'}.${leftOut}`;
}
