import { rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { days } from '../model/days.js';
import { readBackup } from '../store/backup-file.js';
import {
  addBackup,
  ageOf,
  type Backup,
  type BackupFolder,
  firstGood,
  listBackups,
  newestFirst,
  NoRoomError,
  soundSnapshot,
} from '../store/backup-folder.js';
import { keyOf } from '../store/keys.js';
import type { Location } from '../store/location.js';
import { listSavedCopies } from '../store/sqlite/watch.js';
import type { Reader } from '../store/store.js';
import { erasures } from '../store/tables/erasure.js';
import { INSTALLATION_ID, installations } from '../store/tables/installation.js';
import { decode } from '../store/values.js';

/** Clear of the rush that follows a start. */
const FIRST_CHECK_MS = 30_000;
const CHECK_EVERY_MS = 3_600_000;
/** Short of a day, or each backup would come one check later than the last. */
const DUE_AFTER_MS = days(1) - CHECK_EVERY_MS / 2;
const KEPT_MS = days(7);
/** How long a backup that nothing has replaced may hold erased data. docs/privacy.md promises both limits. */
const LAST_KEPT_MS = days(30);

/** Takes a backup each day, and deletes the old ones. Only one process may run it. */
export class DailyBackups {
  /** The last good backup of this database. */
  private last: Backup | undefined;
  /** So that the same file is not read again every hour. */
  private lastRead: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> = Promise.resolve();
  private readonly stopping = new AbortController();

  constructor(
    private readonly folder: BackupFolder,
    private readonly location: Location,
    private readonly store: Reader,
    private readonly log: Logger,
  ) {}

  /** Infinite while there is none, so that an alert on old backups covers that too. */
  get ageSeconds(): number {
    return this.last ? ageOf(this.last) / 1000 : Number.POSITIVE_INFINITY;
  }

  async start(): Promise<void> {
    // Each was read back when it was made. The first check reads it again, and reports any fault.
    this.last = await this.list().then(
      ({ own }) => own[0],
      () => undefined,
    );
    this.checkIn(FIRST_CHECK_MS);
  }

  /** Does whatever is due. Never rejects. */
  check(): Promise<void> {
    this.running = this.running.then(async () => {
      await this.backUpIfDue().catch(this.report('The daily backup failed, and will be tried again in an hour'));
      await this.deleteOld().catch(this.report('Old backups were not deleted'));
    });
    return this.running;
  }

  /** Abandons a backup that is being written. */
  async stop(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.timer);
    await this.running;
  }

  private checkIn(ms: number): void {
    if (this.stopping.signal.aborted) return;
    this.timer = setTimeout(() => void this.check().then(() => this.checkIn(CHECK_EVERY_MS)), ms).unref();
  }

  private report(message: string): (error: unknown) => void {
    return (error) => this.stopping.signal.aborted || this.log.error({ err: error }, message);
  }

  /** `lost` are of an earlier database: they were made before this one began empty. */
  private async list(others: Backup[] = []): Promise<{ own: Backup[]; lost: Backup[] }> {
    const installation = await this.store.get(installations, INSTALLATION_ID);
    // A backup's name gives whole seconds.
    const isOwn = ({ madeAt }: Backup): boolean => installation?.began !== 'empty' || installation.at < madeAt + 1000;
    const all = newestFirst([...others, ...(await listBackups(this.folder))]);
    return { own: all.filter(isOwn), lost: all.filter((backup) => !isOwn(backup)) };
  }

  private async backUpIfDue(): Promise<void> {
    const { signal } = this.stopping;
    const { own } = await this.list();
    const isFresh = (backup: Backup | undefined): boolean => backup !== undefined && ageOf(backup) < DUE_AFTER_MS;
    if (isFresh(own[0]) && own[0]?.file === this.lastRead) return;
    const last = await firstGood(own, signal);
    [this.last, this.lastRead] = [last, last?.file];
    if (last && isFresh(last) && (await this.isOfThisDatabase(last))) return;
    this.lastRead = undefined;
    const older = last ? own.filter((backup) => backup !== last) : [];
    for (;;) {
      try {
        this.last = await addBackup(this.folder, this.location, { signal });
        return this.log.info({ file: this.last.file }, 'Backed up');
      } catch (error) {
        const oldest = older.pop();
        if (!(error instanceof NoRoomError) || !oldest) throw error;
        await rm(oldest.file);
        this.log.warn({ file: oldest.file }, 'Deleted a backup early, since the disk is nearly full');
      }
    }
  }

  /** False after an upgrade, or once another database has been restored over the one that it was made of. */
  private async isOfThisDatabase({ file }: Backup): Promise<boolean> {
    const key = keyOf(installations, INSTALLATION_ID);
    const installation = await this.store.get(installations, INSTALLATION_ID);
    for await (const page of readBackup(file)) {
      this.stopping.signal.throwIfAborted();
      const row = page.find(([each]) => each === key);
      if (row) return isDeepStrictEqual(decode(installations, key, row[1] ?? ''), installation);
    }
    return false;
  }

  private async deleteOld(): Promise<void> {
    const saved = this.location.kind === 'sqlite' ? await listSavedCopies(this.location.file) : [];
    const { own, lost } = await this.list(saved);
    const isOld = (backup: Backup): boolean => ageOf(backup) >= KEPT_MS;
    const old = [...own, ...lost].filter(isOld);
    if (old.length === 0) return;
    const [last, lastOfLost] = [
      await firstGood(own, this.stopping.signal),
      await firstGood(lost, this.stopping.signal),
    ];
    for (const backup of old) {
      if (backup === last || backup === lastOfLost) continue;
      // With none good, a fault in reading may be all that is wrong with it.
      if (!last && !lastOfLost && ageOf(backup) < LAST_KEPT_MS) continue;
      await rm(backup.file);
      this.log[last ? 'info' : 'warn']({ file: backup.file }, 'Deleted an old backup');
    }
    if (last && isOld(last) && (await this.hasErasureSince(last)))
      await this.retire(last, 'the last good backup', 'it holds data that a player has since erased');
    if (lastOfLost && isOld(lastOfLost))
      await this.retire(lastOfLost, 'the last backup of an earlier database', 'its players cannot erase it');
  }

  /** Warns at every check, and then deletes it. */
  private async retire(backup: Backup, what: string, why: string): Promise<void> {
    const { file, madeAt } = backup;
    if (ageOf(backup) < LAST_KEPT_MS) {
      return this.log.warn({ file, at: new Date(madeAt + LAST_KEPT_MS) }, `Will delete ${what}, since ${why}`);
    }
    await rm(file);
    if (this.last?.file === file) this.last = undefined;
    this.log.error({ file }, `Deleted ${what}, since ${why}`);
  }

  /** Reads every row, and so rejects for a damaged database, whose last backup may be all that is left. */
  private async hasErasureSince({ madeAt }: Backup): Promise<boolean> {
    const prefix = keyOf(erasures, '');
    let isFound = false;
    for await (const page of soundSnapshot(this.location, this.stopping.signal))
      isFound ||= page.some(([key, text]) => key.startsWith(prefix) && decode(erasures, key, text ?? '')!.at >= madeAt);
    return isFound;
  }
}
