import pg from 'pg';
import { ignore } from '../batch.js';
import type { Row, Session } from '../database.js';
import type { Admission } from './admission.js';
import { orUnavailable, postgresFailure, TABLE } from './server.js';

const WRITE = `WITH changes (key, value) AS (SELECT * FROM unnest($1::text[], $2::text[])),
  deleted AS (DELETE FROM ${TABLE} WHERE key = ANY($3::text[]))
  INSERT INTO ${TABLE} (key, value) SELECT * FROM changes ON CONFLICT (key) DO UPDATE SET value = excluded.value`;

/**
 * Locks, reads and writes share one connection and one SQL transaction, so nothing can be committed once the locks
 * are lost. A session that has a connection never needs another, so an exhausted pool always drains.
 */
export class PostgresSession implements Session {
  private readonly texts = new Map<string, string>();
  private readonly held: string[] = [];
  private client: pg.PoolClient | undefined;
  private leave: ((failure: unknown) => void) | undefined;
  private committed = false;
  private broken = false;

  constructor(
    private readonly pool: pg.Pool,
    private readonly admission: Admission,
    private readonly lane: string,
  ) {}

  /** A session waits for its neighbours only before it has a connection, so a crowd on one key cannot fill the pool. */
  async lock(keys: string[], mayWait: boolean): Promise<boolean> {
    const isFreeHere = await this.admission.keys.take(keys, mayWait && !this.client, this.held);
    return isFreeHere && this.lockInDatabase(keys, mayWait);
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
    this.admission.keys.release(this.held, failure);
  }

  private async lockInDatabase(keys: string[], wait: boolean): Promise<boolean> {
    const begin = this.client ? '' : 'BEGIN ISOLATION LEVEL READ COMMITTED;';
    if (!this.client) {
      this.leave = await this.admission.enter(this.lane);
      this.client = await orUnavailable(() => this.pool.connect());
    }
    const literals = keys.map((key) => pg.escapeLiteral(key));
    const take = wait ? 'pg_advisory_xact_lock' : 'pg_try_advisory_xact_lock';
    // One round trip, but the read is a statement of its own: it must see what was committed while a lock was awaited.
    const results = await this.query(`${begin}
      ${literals.map((literal) => `SELECT ${take}(hashtextextended(${literal}, 0)) AS granted;`).join('')}
      SELECT key, coalesce(value, '') AS value FROM ${TABLE} WHERE key IN (${literals.join()})`);
    const answers = (results as unknown as pg.QueryResult[]).slice(-keys.length - 1);
    for (const { key, value } of answers.pop()?.rows ?? []) this.texts.set(key, value);
    return wait || answers.every(({ rows }) => rows[0].granted === true);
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
