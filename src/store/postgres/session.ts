import pg from 'pg';
import { ignore } from '../batch.js';
import type { Row, Session } from '../database.js';
import { StoreUnavailableError } from '../errors.js';
import { KeyLocks, Turns } from '../locks.js';
import { orUnavailable, postgresFailure, TABLE } from './server.js';

const WRITE = `WITH changes (key, value) AS (SELECT * FROM unnest($1::text[], $2::text[])),
  deleted AS (DELETE FROM ${TABLE} WHERE key = ANY($3::text[]))
  INSERT INTO ${TABLE} (key, value) SELECT * FROM changes ON CONFLICT (key) DO UPDATE SET value = excluded.value`;

/** The queue for a pool's connections. */
export class Admission {
  private readonly firstKeys = new KeyLocks();
  private readonly connections: Turns;
  private successes = 0;

  constructor(poolSize: number) {
    this.connections = new Turns('a connection', poolSize);
  }

  /** Resolves, once a connection is free, to the function that gives up the place. */
  async enter(firstKey: string): Promise<(failure: unknown) => void> {
    // Queueing by key first keeps a crowd on one key from filling the pool.
    await this.firstKeys.take(firstKey, true);
    try {
      await this.connections.take();
    } catch (error) {
      this.firstKeys.release(firstKey, error);
      throw error;
    }
    const successesAtEntry = this.successes;
    return (failure) => {
      if (!(failure instanceof StoreUnavailableError)) this.successes++;
      // One stuck key must not fail the whole queue; a database on which nothing gets through should.
      this.connections.release(this.successes === successesAtEntry ? failure : undefined);
      this.firstKeys.release(firstKey, failure);
    };
  }
}

/**
 * Locks, reads and writes share one connection and one SQL transaction, so nothing can be committed once the locks
 * are lost. A session that has a connection never needs another, so an exhausted pool always drains.
 */
export class PostgresSession implements Session {
  private readonly texts = new Map<string, string | undefined>();
  private client: pg.PoolClient | undefined;
  private leave: ((failure: unknown) => void) | undefined;
  private committed = false;
  private broken = false;

  constructor(
    private readonly pool: pg.Pool,
    private readonly admission: Admission,
  ) {}

  async lock(key: string, wait: boolean): Promise<boolean> {
    const begin = this.client ? '' : 'BEGIN ISOLATION LEVEL READ COMMITTED;';
    if (!this.client) {
      this.leave = await this.admission.enter(key);
      this.client = await orUnavailable(() => this.pool.connect());
    }
    const literal = pg.escapeLiteral(key);
    const take = wait ? 'pg_advisory_xact_lock' : 'pg_try_advisory_xact_lock';
    // One round trip, but two statements: the read must see what was committed while the lock was awaited.
    const results = await this.query(`${begin}
      SELECT ${take}(hashtextextended(${literal}, 0)) AS granted;
      SELECT coalesce(value, '') AS value FROM ${TABLE} WHERE key = ${literal}`);
    const [lock, read] = (results as unknown as pg.QueryResult[]).slice(-2);
    this.texts.set(key, read?.rows[0]?.value);
    return wait || lock?.rows[0].granted === true;
  }

  async read(key: string): Promise<string | undefined> {
    return this.texts.get(key);
  }

  async commit(changes: Row[]): Promise<boolean> {
    const sets = changes.filter(([, text]) => text !== null);
    const deletes = changes.filter(([, text]) => text === null);
    await this.query(WRITE, [sets.map(([key]) => key), sets.map(([, text]) => text), deletes.map(([key]) => key)]);
    await this.query('COMMIT');
    this.committed = true;
    return true;
  }

  async release(failure: unknown): Promise<void> {
    if (this.client && !this.committed && !this.broken) await this.query('ROLLBACK').catch(ignore);
    this.client?.release(this.broken);
    this.leave?.(failure);
  }

  private async query(sql: string, values?: unknown[]): Promise<pg.QueryResult | undefined> {
    try {
      return await this.client?.query(sql, values);
    } catch (error) {
      this.broken = true;
      throw postgresFailure(error);
    }
  }
}
