import { FORMAT_VERSION } from '../store/backup-file.js';
import { addBackup, type Backup, type BackupFolder } from '../store/backup-folder.js';
import { snapshot } from '../store/bulk.js';
import { oneLine } from '../store/errors.js';
import { isBare } from '../store/keys.js';
import type { Location } from '../store/location.js';
import type { Reader } from '../store/store.js';
import { INSTALLATION_ID, installations } from '../store/tables/installation.js';

/**
 * Backs up a database of an earlier format, as a file that its own release can restore. Call it before any record is
 * written, and so before `markInUse`.
 */
export async function backUpBeforeUpgrade(
  folder: BackupFolder,
  location: Location,
  store: Reader,
): Promise<Backup | undefined> {
  const format = (await store.get(installations, INSTALLATION_ID))?.format ?? (await unmarkedFormat(location));
  if (format >= FORMAT_VERSION) return undefined;
  try {
    return await addBackup(folder, location, { upgradeFrom: format });
  } catch (error) {
    throw new Error(
      `This release converts the database, and could not back it up first, so it has converted nothing. ${oneLine(error)} To go on with no backups, set BACKUP_DIR=off`,
      { cause: error },
    );
  }
}

/** Formats 1 and 2 do not record their number. Format 1 has only bare tables, all at version 1. */
async function unmarkedFormat(location: Location): Promise<1 | 2> {
  for await (const page of snapshot(location))
    if (page.some(([key, text]) => !isBare(key) || !text?.startsWith('{"value":{"version":1,'))) return 2;
  return 1;
}
