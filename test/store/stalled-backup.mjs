// Starts a backup to the file that it is given, and never finishes it.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeBackup } from '../../dist/src/store/backup-file.js';

async function* pages() {
  yield [['trainer:1', randomBytes(100_000).toString('hex')]];
  await sleep(600_000);
}
await writeBackup(process.argv[2], pages());
