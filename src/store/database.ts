import { randomBytes } from 'node:crypto';
import { Keyv, type KeyvStoreAdapter } from 'keyv';

/** A key and its stored text. In a commit, null deletes the key. */
export type Row = [key: string, text: string | null];

/** One attempt at a transaction: its locks, its reads and its commit. */
export interface Session {
  /** Takes the keys in the order given. False if one is busy, and waiting is not allowed or would hold up others. */
  lock(keys: string[], mayWait: boolean): Promise<boolean>;
  /** The text under a key that this session has locked. */
  read(key: string): Promise<string | undefined>;
  /** False if nothing was written because what was read may be out of date. */
  commit(changes: Row[]): Promise<boolean>;
  /** Frees every lock. Never rejects. */
  release(failure: unknown): Promise<void>;
}

/** What the store needs of SQLite or PostgreSQL. Failures are `StoreUnavailableError`s. */
export interface Database {
  read(key: string): Promise<string | undefined>;
  /** A page of keys in byte order, starting at `from` and stopping short of `before`. */
  keysBetween(from: string, before: string): Promise<string[]>;
  begin(lane: string): Session;
  /** Writes a `probeRow` and deletes it, in one commit. */
  probe(): Promise<void>;
  readonly failed: Promise<never>;
  scrub(): void;
  close(): Promise<void>;
}

export const PAGE_ROWS = 1000;
/** For pages that hold values too. A backup handles each in one go, beside play and in the same memory. */
export const BULK_PAGE_ROWS = 100;

/** As large as a large commit, and random so that it cannot be compressed into a corner of a full disk. */
export function probeRow(): Row {
  const text = randomBytes(32_768).toString('hex');
  return [`tallgrass:probe:${text.slice(0, 16)}`, text];
}

/**
 * Rows pass through keyv as text and are parsed one by one in values.ts. Left to itself, keyv would report some
 * damaged rows as absent, and let one of them fail a whole batch.
 */
export function textKeyv(store: KeyvStoreAdapter): Keyv {
  return new Keyv({
    store,
    throwOnErrors: true,
    emitErrors: false,
    useKeyPrefix: false,
    serialize: ({ value }) => value as string,
    deserialize: <Value>(text: string) => ({ value: text as Value }),
  });
}

/** Lines up the rows that were found with the keys that were asked for. */
export function inKeyOrder<Value>(keys: string[], rows: { key: string; value: Value }[]): (Value | undefined)[] {
  const found = new Map(rows.map(({ key, value }) => [key, value]));
  return keys.map((key) => found.get(key));
}
