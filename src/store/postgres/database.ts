import { KeyvPostgres } from '@keyv/postgres';
import type pg from 'pg';
import { batched, ignore } from '../batch.js';
import { type Database, inKeyOrder, PAGE_ROWS, probeRow, textKeyv } from '../database.js';
import { StoreInUseError } from '../errors.js';
import { checkTable } from '../own-rows.js';
import { Admission } from './admission.js';
import { PREPARE_TABLE, connect, createPool, orUnavailable, PRESENCE_LOCK, TABLE } from './server.js';
import { PostgresSession } from './session.js';

const TRANSACTION_CONNECTIONS = 10;
const READ_CONNECTIONS = 2;
const RECONNECT_MS = 250;

export async function openPostgres(url: string, exclusive: boolean): Promise<Database> {
  const leave = exclusive ? await announcePresence(url) : undefined;
  // Plain reads have their own pool, so that they work even from inside a transaction when the other is exhausted.
  const [readPool, transactionPool] = [createPool(url, READ_CONNECTIONS), createPool(url, TRANSACTION_CONNECTIONS)];
  async function close(): Promise<void> {
    await Promise.all([readPool.end(), transactionPool.end(), leave?.()]);
  }

  try {
    await orUnavailable(() => readPool.query(PREPARE_TABLE));
    await checkTable(async (sql, ...values) => (await orUnavailable(() => readPool.query(sql, values))).rows);
  } catch (error) {
    await close();
    throw error;
  }
  const adapter = adapterOn(readPool);
  const keyv = textKeyv(adapter);
  const admission = new Admission(TRANSACTION_CONNECTIONS);
  return {
    read: batched((keys: string[]) => keyv.getMany<string>(keys)),
    async keysBetween(from, before) {
      // A table that another application made sorts its keys by the database's locale.
      const key = 'key COLLATE "C"';
      const sql = `SELECT key FROM ${TABLE} WHERE ${key} >= $1 AND ${key} < $2 ORDER BY ${key} LIMIT ${PAGE_ROWS}`;
      return (await adapter.query(sql, [from, before])).map((row) => row.key);
    },
    begin: (lane) => new PostgresSession(transactionPool, admission, lane),
    async probe() {
      const [key, text] = probeRow();
      // Statements sent together are one transaction. The probe is plain letters and digits.
      await adapter.query(
        `INSERT INTO ${TABLE} VALUES ('${key}', '${text}'); DELETE FROM ${TABLE} WHERE key = '${key}'`,
      );
    },
    failed: new Promise(ignore),
    // The server's own vacuum reclaims deleted rows.
    scrub: ignore,
    close,
  };
}

/** The stock adapter shares one pool between all its instances, and takes a row holding NULL for an absent one. */
function adapterOn(pool: pg.Pool): KeyvPostgres {
  class Adapter extends KeyvPostgres {
    override async connect(): Promise<KeyvPostgres['query']> {
      return async (sql, values) => (await orUnavailable(() => pool.query(sql, values))).rows;
    }

    override async getMany(keys: string[]): Promise<unknown[]> {
      const sql = `SELECT key, coalesce(value, '') AS value FROM ${TABLE} WHERE key = ANY($1)`;
      return inKeyOrder(keys, await this.query(sql, [keys]));
    }
  }
  return new Adapter();
}

/** Holds the presence lock, taking it again whenever the connection drops, until the returned function is called. */
async function announcePresence(url: string): Promise<() => Promise<void>> {
  let left = false;
  let retry: NodeJS.Timeout | undefined;

  async function announce(): Promise<pg.Client> {
    const client = await connect(url);
    try {
      const sql = `SELECT pg_try_advisory_lock_shared(${PRESENCE_LOCK}) AS granted`;
      const { rows } = await orUnavailable(() => client.query(sql));
      if (!rows[0].granted) throw new StoreInUseError('A restore is running on this database: wait for it to finish.');
    } catch (error) {
      await client.end();
      throw error;
    }
    return client.once('end', announceLater);
  }

  function announceLater(): void {
    if (left) return;
    retry = setTimeout(() => {
      presence = announce();
      presence.catch(announceLater);
    }, RECONNECT_MS);
  }

  let presence = announce();
  await presence;
  return async () => {
    left = true;
    clearTimeout(retry);
    await presence.then((client) => client.end(), ignore);
  };
}
