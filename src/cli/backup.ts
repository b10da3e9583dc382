import { existsSync, realpathSync } from 'node:fs';
import { writeBackup } from '../store/backup-file.js';
import { snapshot } from '../store/bulk.js';
import { locate } from '../store/location.js';

export interface BackupOptions {
  databaseUrl: string;
  file: string;
  force?: boolean;
}

/** Safe while the bot is running. Resolves to a line for the user. */
export async function runBackup({ databaseUrl, file, force }: BackupOptions): Promise<string> {
  const location = locate(databaseUrl);
  if (existsSync(file)) {
    if (location.kind === 'sqlite' && isPartOf(location.file, file)) {
      throw new Error(`${file} belongs to the database itself: choose another name for the backup.`);
    }
    if (!force) throw new Error(`${file} already exists: choose another name, or add --force to replace it.`);
  }
  return `Backed up ${countOfValues(await writeBackup(file, snapshot(location)))} to ${file}.`;
}

export function countOfValues(count: number): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? 'value' : 'values'}`;
}

function isPartOf(database: string, file: string): boolean {
  if (!existsSync(database)) return false;
  return ['', '-wal', '-shm', '.lock'].some((suffix) => realpathSync(database) + suffix === realpathSync(file));
}
