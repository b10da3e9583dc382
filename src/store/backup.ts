import { backupMadeAt, type WriteOptions, writeBackup } from './backup-file.js';
import type { Row } from './database.js';
import { keyOf } from './keys.js';
import { INSTALLATION_ID, installations } from './tables/installation.js';
import { decode } from './values.js';

const INSTALLATION_KEY = keyOf(installations, INSTALLATION_ID);

/**
 * Writes `pages`, such as a `snapshot`, to `file`, and returns the number of rows. A database that is empty, or was
 * started afresh, never replaces the backup of the one that was lost.
 */
export async function backUp(pages: AsyncIterable<Row[]>, file: string, options?: WriteOptions): Promise<number> {
  const replacedMadeAt = await backupMadeAt(file);
  async function* checked(): AsyncIterable<Row[]> {
    let rows = 0;
    for await (const page of pages) {
      rows += page.length;
      if (replacedMadeAt !== undefined && page.some((row) => beganAfter(row, replacedMadeAt))) {
        throw new Error(
          `${file} is the backup of an earlier database, made before this one began empty. It has been kept: choose another name, or delete it first.`,
        );
      }
      yield page;
    }
    if (rows === 0)
      throw new Error('That database holds no Tallgrass data, so no backup was made: check DATABASE_URL.');
  }
  return writeBackup(file, checked(), options);
}

function beganAfter([key, text]: Row, time: number): boolean {
  if (key !== INSTALLATION_KEY) return false;
  const installation = decode(installations, key, text ?? '');
  return installation?.began === 'empty' && installation.at > time;
}
