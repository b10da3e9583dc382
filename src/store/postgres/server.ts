import pg from 'pg';
import { ignore } from '../batch.js';
import { codeOf, oneLine, StoreUnavailableError } from '../errors.js';
import { tlsTrouble, withVerifiedTls } from './tls.js';

/** Running bots share this advisory lock and a restore takes it alone. Two numbers keep it apart from key locks. */
export const PRESENCE_LOCK = `hashtext('tallgrass'), 0`;

export const TABLE = 'public.keyv';

/**
 * keyv's own table, but with keys in byte order, so that a table's ids are one range of the index in any locale.
 * Without the lock, processes that start together collide. `IF NOT EXISTS` alone needs the right to create, even when
 * there is nothing to create. The last two statements write nothing, and fail if nothing could be written.
 */
export const PREPARE_TABLE = `SELECT pg_advisory_xact_lock(hashtext('tallgrass'), 1);
  DO $$ BEGIN IF to_regclass('${TABLE}') IS NULL THEN
    CREATE TABLE IF NOT EXISTS ${TABLE} (key VARCHAR(255) COLLATE "C" PRIMARY KEY, value TEXT);
  END IF; END $$;
  INSERT INTO ${TABLE} (key, value) SELECT '', '' WHERE false ON CONFLICT (key) DO UPDATE SET value = excluded.value;
  DELETE FROM ${TABLE} WHERE false`;

const UNREACHABLE = 'cannot be reached: check that it is running, and the host and port in DATABASE_URL';
const BAD_LOGIN = 'refused the login: check the user and password in DATABASE_URL';
/** The driver finds this out itself, and gives it no code. */
const NO_PASSWORD = /client password must be/;
const TROUBLES: Record<string, string> = {
  ECONNREFUSED: UNREACHABLE,
  ENOTFOUND: UNREACHABLE,
  EAI_AGAIN: UNREACHABLE,
  ETIMEDOUT: UNREACHABLE,
  ERR_INVALID_URL: 'was given a malformed DATABASE_URL: percent-encode any #, / or ? in the password',
  '22P05':
    "cannot store some text in that database's encoding: back it up, and restore into one made with ENCODING 'UTF8'",
  '25006': 'is read-only: point DATABASE_URL at the primary server, and check that its storage is not full',
  '28000': BAD_LOGIN,
  '28P01': BAD_LOGIN,
  '3D000': 'has no such database: create it, or correct its name in DATABASE_URL',
  '42501':
    'denied permission: let the user in DATABASE_URL read and write the table public.keyv, and create it if it is missing',
  '42P01': 'holds no Tallgrass data in that database: check its name in DATABASE_URL',
  '53100': 'has no room to grow: free some disk space',
  '53300': 'has too many connections: raise max_connections, or run fewer processes',
  '55P03': 'kept a value locked for too long: look for a stuck session in pg_stat_activity',
};

/** The driver's error is not kept as the cause, because some carry the whole URL. */
export function postgresFailure(error: unknown): StoreUnavailableError {
  if (error instanceof StoreUnavailableError) return error;
  const trouble =
    tlsTrouble(error) ??
    TROUBLES[codeOf(error)] ??
    (NO_PASSWORD.test(oneLine(error)) ? BAD_LOGIN : undefined) ??
    `is unavailable (${oneLine(error)}): check the server and DATABASE_URL`;
  return new StoreUnavailableError(`PostgreSQL ${trouble}.`);
}

export async function orUnavailable<R>(operation: () => Promise<R>): Promise<R> {
  try {
    return await operation();
  } catch (error) {
    throw postgresFailure(error);
  }
}

function settings(url: string): pg.ClientConfig {
  return {
    connectionString: withVerifiedTls(url),
    fallback_application_name: 'tallgrass',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

// The idle timeout frees the locks of a process that has frozen or been cut off.
const SESSION_SETTINGS = `SET search_path = public; SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '15s'`;

export function createPool(url: string, max: number): pg.Pool {
  const pool = new pg.Pool({
    ...settings(url),
    max,
    query_timeout: 5000,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool does await this; its types lag behind
    onConnect: (client) => client.query(SESSION_SETTINGS),
  });
  // A dropped connection fails its next query. Unheard, its error event would end the process as well.
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  return pool;
}

/** Left to the system's defaults, the locks of a host that lost its power would keep others out for two hours. */
const KEEPALIVES = 'SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3';

export function connect(url: string): Promise<pg.Client> {
  return orUnavailable(async () => {
    const client = new pg.Client(settings(url));
    client.on('error', ignore);
    try {
      await client.connect();
      await client.query(KEEPALIVES);
    } catch (error) {
      await client.end();
      throw error;
    }
    return client;
  });
}
