import { ignore } from '../batch.js';
import { SqliteConnection } from './file.js';
import type { FileWatch } from './watch.js';

const TICK_MS = 1000;
/** A vacuum holds up writes, so they are spaced out to take at most a hundredth of the time. */
const REST_PER_VACUUM = 100;
const SHORTEST_REST_MS = 10_000;

/**
 * Empties the write-ahead log into the file a second after each write, so that the file alone holds everything and
 * the log holds nothing that was deleted. Vacuums when asked.
 */
export class Upkeep {
  private queue: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  private isLogEmpty = false;
  private isVacuumWanted = false;
  private nextVacuumAt = 0;

  constructor(
    private readonly file: string,
    private readonly writer: SqliteConnection,
    private readonly watch: FileWatch | undefined,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Runs a write between chores, so that it never finds the file locked by one. */
  write<R>(operation: () => Promise<R>): Promise<R> {
    return this.enqueue(() => {
      this.watch?.check();
      this.isLogEmpty = false;
      return operation();
    });
  }

  /** `secure_delete` misses the copies that SQLite leaves when it moves rows between pages. A vacuum does not. */
  wantVacuum(): void {
    this.isVacuumWanted = true;
  }

  /** Does what is due, now and then every second. */
  async run(): Promise<void> {
    await this.enqueue(() => this.doChores()).catch(this.report);
    if (!this.stopped) this.timer = setTimeout(() => void this.run(), TICK_MS).unref();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    this.nextVacuumAt = 0;
    await this.enqueue(() => this.doChores()).catch(this.report);
    await this.watch?.idle();
  }

  private enqueue<R>(operation: () => Promise<R>): Promise<R> {
    const result = this.queue.then(operation);
    this.queue = result.then(ignore, ignore);
    return result;
  }

  private async doChores(): Promise<void> {
    this.watch?.check();
    if (this.isVacuumWanted && performance.now() >= this.nextVacuumAt) await this.vacuum().catch(this.report);
    if (!this.isLogEmpty) this.isLogEmpty = await this.writer.emptyLog();
  }

  private async vacuum(): Promise<void> {
    const startedAt = performance.now();
    // The writer keeps its temporary tables in memory, and this one is as large as the database.
    const connection = new SqliteConnection(this.file);
    this.isLogEmpty = false;
    try {
      await connection.prepareToWrite();
      await connection.query('VACUUM');
      this.isVacuumWanted = false;
    } finally {
      await connection.disconnect();
      const now = performance.now();
      this.nextVacuumAt = now + Math.max(SHORTEST_REST_MS, (now - startedAt) * REST_PER_VACUUM);
    }
  }
}
