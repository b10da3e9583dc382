import { batched, ignore } from './batch.js';
import type { Database, Row } from './database.js';
import { StoreUnavailableError } from './errors.js';
import { isOurs, isStorable, KEY_PREFIXES, keyOf } from './keys.js';
import { locate } from './location.js';
import { openSqlite } from './sqlite/database.js';
import type { Store, Table, Transaction } from './store.js';
import { transact } from './transaction.js';
import { decode } from './values.js';

export interface OpenOptions {
  /** Set by the bot. It keeps out a restore and, on SQLite, a second bot. */
  exclusive?: boolean;
  /** Hears of failures in background work, which is tried again. */
  report?: (error: unknown) => void;
}

export async function openStore(
  databaseUrl: string,
  { exclusive = false, report = ignore }: OpenOptions = {},
): Promise<Store> {
  const location = locate(databaseUrl);
  if (location.kind === 'sqlite') return new DatabaseStore(await openSqlite(location.file, exclusive, report));
  const { openPostgres } = await import('./postgres/database.js');
  return new DatabaseStore(await openPostgres(location.url, exclusive));
}

class DatabaseStore implements Store {
  /** A count, since a set's outgrown tables would keep every result alive until a full collection. */
  private inFlight = 0;
  private onIdle: (() => void) | undefined;
  private closing: Promise<void> | undefined;

  /** However many ask at once, one probe is written at a time. */
  private readonly probe = batched<void, void>(() => this.database.probe().then(() => []));

  constructor(private readonly database: Database) {}

  get failed(): Promise<never> {
    return this.database.failed;
  }

  async get<T>(table: Table<T>, id: string): Promise<T | undefined> {
    const key = keyOf(table, id);
    if (!isStorable(key)) return undefined;
    return decode(table, key, await this.use(() => this.database.read(key)));
  }

  transact<R>(work: (transaction: Transaction) => Promise<R>, lane = ''): Promise<R> {
    return this.use(() => transact(this.database, work, lane));
  }

  async *ids<T>(table: Table<T>): AsyncIterable<string> {
    const prefix = keyOf(table, '');
    for await (const keys of this.keysUnder(prefix)) for (const key of keys) yield key.slice(prefix.length);
  }

  async *rows(): AsyncIterable<Row[]> {
    for (const prefix of KEY_PREFIXES) {
      for await (const keys of this.keysUnder(prefix)) {
        const texts = await this.use(() => Promise.all(keys.map((key) => this.database.read(key))));
        yield keys.map((key, index): Row => [key, texts[index] ?? null]).filter(isOurs);
      }
    }
  }

  private async *keysUnder(prefix: string): AsyncIterable<string[]> {
    // A semicolon is the next character after the prefix's colon.
    const before = `${prefix.slice(0, -1)};`;
    let from = prefix;
    for (;;) {
      const keys = await this.use(() => this.database.keysBetween(from, before));
      if (keys.length === 0) return;
      yield keys;
      // No key holds a NUL, so this is the first that could come next.
      from = `${keys.at(-1)}\x01`;
    }
  }

  scrub(): void {
    this.database.scrub();
  }

  async ping(): Promise<void> {
    await this.use(() => this.database.read(keyOf({ name: 'ping' }, '')));
    await this.use(() => this.probe());
  }

  close(): Promise<void> {
    this.closing ??= this.idle().then(() => this.database.close());
    return this.closing;
  }

  private async idle(): Promise<void> {
    if (this.inFlight > 0) await new Promise<void>((resolve) => (this.onIdle = resolve));
  }

  private async use<R>(operation: () => Promise<R>): Promise<R> {
    if (this.closing) throw new StoreUnavailableError('The database has been closed.');
    this.inFlight++;
    try {
      return await operation();
    } finally {
      if (--this.inFlight === 0) this.onIdle?.();
    }
  }
}
