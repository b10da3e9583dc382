import { loadPack } from '../pack/load.js';
import { readBackup } from '../store/backup-file.js';
import { replaceAll } from '../store/bulk.js';
import { oneLine } from '../store/errors.js';
import { isOurs } from '../store/keys.js';
import { locate } from '../store/location.js';
import { type BackupOptions, countOfValues } from './backup.js';
import { eraseAgain, erasedSince, readErasureRecords, withErasures } from './erase-again.js';
import { findBrokenBoards, rebuildBoards } from './mend-boards.js';

export interface RestoreOptions extends BackupOptions {
  packDir?: string;
}

const ERASURES_UNKNOWN =
  'The database that this replaces was missing, empty or unreadable, so players who have erased their data since ' +
  'the backup was made may be back. Tell your players, so that they can use /privacy delete again.';

/** Replaces all of our data with a backup of either kind of database. Resolves to a report for the user. */
export async function runRestore({ databaseUrl, file, force = false, packDir }: RestoreOptions): Promise<string> {
  const location = locate(databaseUrl);
  // Read through once first, so that a bad file does not so much as create a database.
  let [rows, ours] = [0, 0];
  for await (const page of readBackup(file)) {
    rows += page.length;
    ours += page.filter(isOurs).length;
  }
  const records = await readErasureRecords(location);
  const since = await erasedSince(records, readBackup(file));
  // Forfeits need the pack, and a faulty one must stop the restore before anything is replaced.
  const pack = since.size > 0 ? loadPack(packDir) : undefined;
  const broken = await findBrokenBoards(readBackup(file));
  await replaceAll(location, withErasures(readBackup(file), since, records), force);
  const leftOut = rows > ours ? ` Left out ${countOfValues(rows - ours)} of another application's.` : '';
  const lines = [
    `Restored ${countOfValues(ours)} from ${file} into ${location.kind === 'sqlite' ? location.file : 'PostgreSQL'}.${leftOut}`,
  ];
  if (broken.length > 0) {
    await rebuildBoards(databaseUrl, broken);
    lines.push("Rebuilt the ladders that disagreed with their members' standings.");
  }
  if (pack) {
    const whom = `${since.size} ${since.size === 1 ? 'player' : 'players'} who had used /privacy delete since the backup`;
    lines.push(
      await eraseAgain(databaseUrl, pack).then(
        () => `Erased again: ${whom}.`,
        (error: unknown) => `The bot will erase again, when it starts, ${whom}. It failed now: ${oneLine(error)}`,
      ),
    );
  }
  if (!records.isComplete) lines.push(ERASURES_UNKNOWN);
  return lines.join('\n');
}
