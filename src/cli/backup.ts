import { existsSync, realpathSync } from 'node:fs';
import { backUp } from '../store/backup.js';
import { snapshot } from '../store/bulk.js';
import { type Location, locate } from '../store/location.js';
import { restoreCommand } from '../store/restore-command.js';
import { SIDE_FILES } from '../store/sqlite/file.js';
import { rescueSqlite } from '../store/sqlite/rescue.js';

const KEYS_NAMED = 50;

export interface BackupOptions {
  databaseUrl: string;
  file: string;
  force?: boolean;
}

/** Safe while the bot is running, unless it is a rescue. Resolves to a line for the user. */
export async function runBackup({
  databaseUrl,
  file,
  force,
  rescue,
}: BackupOptions & { rescue?: boolean }): Promise<string> {
  const location = locate(databaseUrl);
  if (existsSync(file)) {
    if (location.kind === 'sqlite' && isPartOf(location.file, file)) {
      throw new Error(`${file} belongs to the database itself: choose another name for the backup.`);
    }
    if (!force) throw new Error(`${file} already exists: choose another name, or add --force to replace it.`);
  }
  if (rescue) return runRescue(location, file);
  return `Backed up ${countOfValues(await backUp(snapshot(location), file))} to ${file}.`;
}

async function runRescue(location: Location, file: string): Promise<string> {
  if (location.kind !== 'sqlite')
    throw new Error("--rescue reads a SQLite file. For PostgreSQL, use the server's own tools.");
  const { saved, lost } = await rescueSqlite(location.file, file);
  return [
    `Rescued ${countOfValues(saved)} to ${file}.`,
    describeLoss(lost),
    `Move ${location.file} aside, then run: ${restoreCommand(file)}`,
  ].join('\n');
}

function describeLoss(lost: string[] | 'unknown'): string {
  if (lost === 'unknown') return 'The list of keys is damaged, so there is no telling whether any were lost.';
  if (lost.length === 0) return 'None was lost.';
  return `Lost ${countOfValues(lost.length)}: ${lost.slice(0, KEYS_NAMED).join(', ')}${lost.length > KEYS_NAMED ? ', …' : ''}`;
}

export function countOfValues(count: number): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? 'value' : 'values'}`;
}

function isPartOf(database: string, file: string): boolean {
  if (!existsSync(database)) return false;
  return ['', ...SIDE_FILES].some((suffix) => realpathSync(database) + suffix === realpathSync(file));
}
