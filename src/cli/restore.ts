import { readBackup } from '../store/backup-file.js';
import { replaceAll } from '../store/bulk.js';
import { locate } from '../store/location.js';
import { type BackupOptions, countOfValues } from './backup.js';

/** Replaces everything in the database with a backup of either kind of database. Resolves to a line for the user. */
export async function runRestore({ databaseUrl, file, force = false }: BackupOptions): Promise<string> {
  const location = locate(databaseUrl);
  // Read through once first, so that a bad file does not so much as create a database.
  let count = 0;
  for await (const page of readBackup(file)) count += page.length;
  await replaceAll(location, readBackup(file), force);
  return `Restored ${countOfValues(count)} from ${file} into ${location.kind === 'sqlite' ? location.file : 'PostgreSQL'}.`;
}
