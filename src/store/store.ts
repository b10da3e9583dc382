import type { ZodType } from 'zod';
import type { Row } from './database.js';

/** One kind of stored value. `keyOf` makes its keys. */
export interface Table<T> {
  name: string;
  /** The format this release writes. A value from a newer one is refused and left untouched. */
  version: number;
  schema: ZodType<T>;
  /** For a value that is stored in a more compact form. `schema` then reads that form. */
  toStored?(value: T): unknown;
  /** Keyed by the version each step starts from; a step returns the next version's value. */
  migrations?: Record<number, (value: unknown) => unknown>;
}

export interface Reader {
  /** Undefined only when the key is absent: a failed, damaged or newer read throws. */
  get<T>(table: Table<T>, id: string): Promise<T | undefined>;
}

/**
 * Within a transaction `get` locks its key, returns the same object each time, and sees earlier `set`s and `delete`s.
 * Values are serialised at the commit, so an object may still be changed after its `set`.
 */
export interface Transaction extends Reader {
  set<T>(table: Table<T>, id: string, value: T): void;
  delete<T>(table: Table<T>, id: string): void;
  /** For an erasure: has the store `scrub` its files once this has committed. */
  scrubAfterCommit(): void;
}

export interface Store extends Reader {
  /**
   * Runs `work` and commits all of its writes atomically and durably, or none if it throws.
   * `work` may be run again from the start, so it must have no effect outside the transaction.
   * When connections run short, lanes take turns, so that a crowd in one does not hold up the others.
   */
  transact<R>(work: (transaction: Transaction) => Promise<R>, lane?: string): Promise<R>;
  /** Every id in a table, a page at a time. For housekeeping, never for a command. */
  ids<T>(table: Table<T>): AsyncIterable<string>;
  /** Every row of ours, unparsed, a page at a time. For the scan after an erasure, which must see damaged ones too. */
  rows(): AsyncIterable<Row[]>;
  /** Call after an erasure has committed. Clears every trace of deleted values from SQLite's files, soon or on closing. */
  scrub(): void;
  /** Rejects unless the database can be read and written. */
  ping(): Promise<void>;
  /** Rejects if a bot's SQLite file is taken from under it. Nothing can be written after that. */
  readonly failed: Promise<never>;
  /** Waits for commits in flight. */
  close(): Promise<void>;
}
