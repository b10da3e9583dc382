import { lookUpApplication } from '../discord/connection/application.js';
import { createBotRest } from '../discord/connection/client.js';
import { explainOutage } from '../discord/connection/errors.js';
import { hasOurCommands } from '../discord/connection/registration.js';
import { FORMAT_VERSION } from '../store/backup-file.js';
import { type Contents, contentsOf } from '../store/bulk.js';
import { locate } from '../store/location.js';
import { restoreCommand } from '../store/restore-command.js';
import type { Store } from '../store/store.js';
import { INSTALLATION_ID, installations } from '../store/tables/installation.js';
import { type BackupSettings, restoreAdvice } from './last-backup.js';
import type { Settings } from './settings.js';

const DAY_MS = 86_400_000;
const WATCH_EVERY_MS = 3000;

export class LostDatabaseError extends Error {
  override readonly name = 'LostDatabaseError';
}

type LiveSettings = BackupSettings &
  Pick<Settings, 'apiUrl' | 'guildId' | 'startAfreshOn'> & {
    token: string;
  };

/**
 * Rejects if the database is empty although a backup, or Discord, shows that this bot has run before. Call it before
 * `openStore`: it creates nothing, so that the next start is refused too.
 */
export async function refuseLostDatabase(settings: LiveSettings): Promise<Contents> {
  const location = locate(settings.databaseUrl);
  const contents = await contentsOf(location);
  // A date, so that a setting left in place cannot excuse the next loss. Yesterday's allows for midnight.
  const [today, yesterday] = [0, DAY_MS].map((ago) => new Date(Date.now() - ago).toISOString().slice(0, 10));
  if (contents === 'data' || settings.startAfreshOn === today || settings.startAfreshOn === yesterday) return contents;

  const advice = await restoreAdvice(settings);
  if (!advice && !(await hasRunBefore(settings))) return contents;
  // Another process may have made the very first start meanwhile.
  if ((await contentsOf(location)) === 'data') return contents;
  const [name, causes] =
    location.kind === 'sqlite'
      ? [
          `The database ${location.file}`,
          'It was started from another folder, DATABASE_URL has changed, or the file was deleted or emptied, as on a host that wipes its disk at each deploy',
        ]
      : ['The PostgreSQL database', 'DATABASE_URL has changed, or the database was reset'];
  throw new LostDatabaseError(
    `${name} is ${contents === 'absent' && location.kind === 'sqlite' ? 'missing or ' : ''}empty, but this bot has run before: ${advice ? 'it has a backup' : 'Discord has its commands'}. ${causes}. ` +
      `Put that right, or restore a backup${advice ? '' : ` with: ${restoreCommand('FILE')}`}. To begin again with no players, set START_AFRESH=${today}${advice ? ` instead. ${advice}` : ''}`,
  );
}

async function hasRunBefore(settings: LiveSettings): Promise<boolean> {
  const { id } = await lookUpApplication(settings);
  const rest = createBotRest(settings);
  try {
    return await hasOurCommands(rest, id, settings.guildId);
  } catch (error) {
    throw explainOutage(error);
  } finally {
    rest.clearHashSweeper();
    rest.clearHandlerSweeper();
  }
}

/** Call it before the commands are registered. `found` is what the database held before it was opened. */
export function markInUse(store: Store, found: Contents): Promise<void> {
  return store.transact(async (transaction) => {
    const mark = await transaction.get(installations, INSTALLATION_ID);
    if (mark && mark.format >= FORMAT_VERSION) return;
    const origin =
      found === 'data' ? { began: 'in-earlier-release' as const } : { began: 'empty' as const, at: Date.now() };
    transaction.set(installations, INSTALLATION_ID, { ...(mark ?? origin), format: FORMAT_VERSION });
  });
}

/** `failed` rejects if the mark goes, as when a table is truncated, or a server is swapped for a blank one. */
export function watchMark(store: Store): { failed: Promise<never>; stop(): void } {
  let timer: NodeJS.Timeout;
  const failed = new Promise<never>((_, reject) => {
    async function look(): Promise<void> {
      // A database that cannot be read is an outage, and may come back whole.
      const isGone = await store.get(installations, INSTALLATION_ID).then(
        (mark) => mark === undefined,
        () => false,
      );
      if (isGone)
        reject(new LostDatabaseError('The database was emptied while the bot was running. Restore a backup.'));
    }
    timer = setInterval(() => void look(), WATCH_EVERY_MS).unref();
  });
  return { failed, stop: () => clearInterval(timer) };
}
