import { days } from '../model/days.js';
import {
  ageOf,
  type Backup,
  type BackupFolder,
  checkFolder,
  firstGood,
  listBackups,
  newestFirst,
  NoRoomError,
} from '../store/backup-folder.js';
import { oneLine } from '../store/errors.js';
import { locate } from '../store/location.js';
import { restoreCommand } from '../store/restore-command.js';
import { isDamagedFile } from '../store/sqlite/file.js';
import { listSavedCopies } from '../store/sqlite/watch.js';
import type { Settings } from './settings.js';

const HOUR_MS = 3_600_000;
const OVERDUE_MS = days(1) + 2 * HOUR_MS;

export type BackupSettings = Pick<Settings, 'databaseUrl' | 'backupDir' | 'backupOwner'>;
type Finding = [verdict: 'ok' | 'warn' | 'skip', detail: string];

function describe(backup: Backup): string {
  const age = ageOf(backup);
  const [unit, ms] =
    age < HOUR_MS
      ? (['minute', 60_000] as const)
      : age < days(2)
        ? (['hour', HOUR_MS] as const)
        : (['day', days(1)] as const);
  return `${backup.file}, made ${new Intl.RelativeTimeFormat('en').format(-Math.floor(age / ms), unit)}`;
}

export function backupFolderOf({ backupDir, backupOwner }: BackupSettings): BackupFolder | undefined {
  return backupDir === undefined ? undefined : { path: backupDir, owner: backupOwner };
}

/** The last good backup and the command that restores it, if there is one. `first` is what to do before that. */
export async function restoreAdvice(settings: BackupSettings, first = ''): Promise<string | undefined> {
  const [folder, location] = [backupFolderOf(settings), locate(settings.databaseUrl)];
  const automatic = folder ? await listBackups(folder).catch(() => []) : [];
  // Under a supervisor, the next start's message buries the one that named this copy.
  const saved = location.kind === 'sqlite' ? await listSavedCopies(location.file) : [];
  const backup = await firstGood(newestFirst([...saved, ...automatic]));
  return (
    backup && `The last good backup is ${describe(backup)}. To restore it, ${first}run: ${restoreCommand(backup.file)}`
  );
}

/** Adds that advice to an error that says the database file is damaged, and passes any other through. */
export async function withRestoreAdvice(error: unknown, settings: BackupSettings): Promise<unknown> {
  const location = locate(settings.databaseUrl);
  if (location.kind !== 'sqlite' || !isDamagedFile(error)) return error;
  const advice = await restoreAdvice(settings, `stop the bot, move ${location.file} aside, and `);
  return advice ? new Error(`${oneLine(error).replace(/[^.]$/, '$&.')} ${advice}`) : error;
}

/** The line of `doctor`. */
export async function examineBackups(settings: BackupSettings): Promise<Finding> {
  const [folder, location] = [backupFolderOf(settings), locate(settings.databaseUrl)];
  if (!folder) {
    const isChosen = location.kind === 'sqlite';
    return [
      'skip',
      isChosen ? 'BACKUP_DIR is off, so none is taken.' : 'None is taken. Set BACKUP_DIR to a folder for one a day.',
    ];
  }
  const [verdict, detail] = await examineLast(folder);
  try {
    await checkFolder(folder.path, location);
    return [verdict, detail];
  } catch (error) {
    const fault = verdict === 'skip' ? oneLine(error) : `${detail.replace(/[^.]$/, '$&.')} ${oneLine(error)}`;
    // The bot may yet make room, by deleting the oldest.
    if (error instanceof NoRoomError) return ['warn', fault];
    throw new Error(fault, { cause: error });
  }
}

async function examineLast(folder: BackupFolder): Promise<Finding> {
  const backups = await listBackups(folder);
  if (backups.length === 0)
    return ['skip', `None yet in ${folder.path}. A live bot takes one within a minute of starting, or logs why not.`];
  const last = await firstGood(backups);
  if (!last)
    throw new Error(`No backup in ${folder.path} can be read: check the disk, and run this as the bot's user.`);
  const found = `the last good one is ${describe(last)}`;
  if (last !== backups[0]) return ['warn', `${backups[0]!.file} cannot be read; ${found}`];
  if (ageOf(last) > OVERDUE_MS)
    return ['warn', `${found}. The bot has been stopped, or its log says why backups fail.`];
  return ['ok', found];
}
