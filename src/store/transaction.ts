import { ignore } from './batch.js';
import type { Database, Row, Session } from './database.js';
import { DamagedValueError, ForeignValueError, StoreUnavailableError } from './errors.js';
import { isStorable, keyOf } from './keys.js';
import type { Table, Transaction } from './store.js';
import { decode, encode } from './values.js';

const GIVE_UP_AFTER_MS = 10_000;

/** Unwinds `work` when it has to start again. */
const START_AGAIN = new Error('A key is busy, so this transaction will be run again.');

/**
 * Deadlock needs a cycle of waits, so a transaction only ever waits for keys in ascending order. When it may not
 * wait for a busy key, it lets go of everything and starts again with all the keys it now knows of.
 */
export async function transact<R>(
  database: Database,
  work: (transaction: Transaction) => Promise<R>,
  lane: string,
): Promise<R> {
  const deadline = performance.now() + GIVE_UP_AFTER_MS;
  const knownKeys = new Set<string>();
  do {
    const session = database.begin(lane);
    let failure: unknown;
    try {
      const attempt = new Attempt(session, knownKeys);
      const result = await attempt.run(work);
      if (attempt.needsScrub) database.scrub();
      return result;
    } catch (error) {
      failure = error;
      if (error !== START_AGAIN) throw error;
    } finally {
      await session.release(failure);
    }
  } while (performance.now() < deadline);
  throw new StoreUnavailableError('The database is busy: other writers kept changing the same values.');
}

interface Slot {
  table: Table<unknown>;
  /** The value from before this transaction, once its key is locked. */
  stored: Promise<unknown>;
  /** An undefined value deletes the key. */
  written?: { value: unknown };
}

class Attempt implements Transaction {
  needsScrub = false;
  private readonly slots = new Map<string, Slot>();
  private readonly held = new Set<string>();
  private highestHeld = '';
  private locking: Promise<void> = Promise.resolve();
  /** Keys that have been asked for, and will be locked together. */
  private readonly wanted: string[] = [];
  private finished = false;

  constructor(
    private readonly session: Session,
    private readonly knownKeys: Set<string>,
  ) {}

  async run<R>(work: (transaction: Transaction) => Promise<R>): Promise<R> {
    await this.lock([...this.knownKeys]);
    let result: R;
    try {
      result = await work(this);
    } finally {
      this.finished = true;
      // A lock that was not granted decides the outcome, even if `work` caught the error or never awaited it.
      await this.locking;
    }
    const changes = await this.changes();
    if (changes.length > 0 && !(await this.session.commit(changes))) throw START_AGAIN;
    return result;
  }

  async get<T>(table: Table<T>, id: string): Promise<T | undefined> {
    const key = keyOf(table, id);
    if (!isStorable(key)) return undefined;
    const slot = this.slot(table, key);
    return (slot.written ? slot.written.value : await slot.stored) as T | undefined;
  }

  set<T>(table: Table<T>, id: string, value: T): void {
    const key = keyOf(table, id);
    if (!isStorable(key)) throw new TypeError(`An id in ${table.name} is too long, or is not plain text.`);
    this.slot(table, key).written = { value };
  }

  delete<T>(table: Table<T>, id: string): void {
    const key = keyOf(table, id);
    if (isStorable(key)) this.slot(table, key).written = { value: undefined };
  }

  scrubAfterCommit(): void {
    this.needsScrub = true;
  }

  private slot(table: Table<unknown>, key: string): Slot {
    if (this.finished) throw new Error(`${key} was used after its transaction had ended.`);
    let slot = this.slots.get(key);
    if (!slot) {
      // Concurrent gets share one request for their locks, which on PostgreSQL is one round trip.
      if (this.wanted.push(key) === 1) this.locking = this.locking.then(() => this.lock(this.wanted.splice(0)));
      const stored = this.locking.then(async () => decode(table, key, await this.session.read(key)));
      stored.catch(ignore);
      slot = { table, stored };
      this.slots.set(key, slot);
      this.knownKeys.add(key);
    }
    return slot;
  }

  private async lock(wanted: string[]): Promise<void> {
    const keys = wanted.filter((key) => !this.held.has(key)).sort();
    const [lowest, highest] = [keys[0], keys.at(-1)];
    if (lowest === undefined || highest === undefined) return;
    if (!(await this.session.lock(keys, lowest > this.highestHeld))) throw START_AGAIN;
    for (const key of keys) this.held.add(key);
    if (highest > this.highestHeld) this.highestHeld = highest;
  }

  /** Nothing unreadable is overwritten, even blindly. A damaged value may be deleted, or it could never be erased. */
  private async changes(): Promise<Row[]> {
    const changes: Row[] = [];
    for (const [key, { table, stored, written }] of this.slots) {
      if (!written) continue;
      const deleting = written.value === undefined;
      try {
        if ((await stored) === undefined && deleting) continue;
      } catch (error) {
        if (deleting && error instanceof ForeignValueError) continue;
        if (!(deleting && error instanceof DamagedValueError)) throw error;
      }
      changes.push([key, deleting ? null : encode(table, key, written.value)]);
    }
    return changes;
  }
}
