import { realpathSync, statSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { backUp } from '../backup.js';
import type { Backup } from '../backup-folder.js';
import { ignore } from '../batch.js';
import { oneLine, StoreUnavailableError } from '../errors.js';
import { ownRows, type Query } from '../own-rows.js';
import { restoreCommand } from '../restore-command.js';
import { sqliteFailure } from './file.js';

const SAVED_NAME = /^(.*)\.(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\dZ)\.backup$/;

/** What a `FileWatch` has saved beside the database. */
export async function listSavedCopies(file: string): Promise<Backup[]> {
  return (await readdir(dirname(file)).catch(() => [])).flatMap((name) => {
    const madeAt = Date.parse(name.replace(SAVED_NAME, '$2-$3-$4:$5:$6'));
    return SAVED_NAME.exec(name)?.[1] === basename(file) && madeAt ? [{ file: join(dirname(file), name), madeAt }] : [];
  });
}

/** SQLite goes on committing to a file that has been deleted. This notices, and saves what the open file still holds. */
export class FileWatch {
  /** Rejects once the file is gone and the rescue is over. */
  readonly failed: Promise<never>;
  private fail: (error: Error) => void = ignore;
  private rescue: Promise<void> | undefined;
  private readonly log: string;
  private readonly identity: string;

  constructor(
    private readonly file: string,
    private readonly query: Query,
    report: (error: unknown) => void,
  ) {
    this.log = `${realpathSync(file)}-wal`;
    this.identity = this.identify();
    this.failed = new Promise((_, reject) => (this.fail = reject));
    this.failed.catch(report);
  }

  /** Throws unless the path still leads to the files that were opened. */
  check(): void {
    if (!this.rescue && this.identify() === this.identity) return;
    const gone = `The database ${this.file} was deleted, emptied or replaced while the bot was running.`;
    this.rescue ??= this.save().then((outcome) => this.fail(new StoreUnavailableError(`${gone} ${outcome}`)));
    throw new StoreUnavailableError(gone);
  }

  async idle(): Promise<void> {
    await this.rescue;
  }

  private identify(): string {
    try {
      const [file, log] = [this.file, this.log].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
      return `${file?.size && file.ino} ${log?.ino}`;
    } catch (error) {
      throw sqliteFailure(this.file, error);
    }
  }

  private async save(): Promise<string> {
    const backup = `${this.file}.${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.backup`;
    try {
      await mkdir(dirname(backup), { recursive: true, mode: 0o700 });
      await backUp(ownRows(this.query), backup);
      return `What it held has been saved. To carry on, run: ${restoreCommand(backup, { force: true })}`;
    } catch (error) {
      return `Restore a backup, since what it held could not be saved (${oneLine(error)})`;
    }
  }
}
