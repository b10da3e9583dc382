import pg from 'pg';
import { ignore } from '../batch.js';
import { codeOf, oneLine, StoreUnavailableError } from '../errors.js';
import { tlsTrouble, withVerifiedTls } from './tls.js';

/** Running bots share this advisory lock and a restore takes it alone. Two numbers keep it apart from key locks. */
export const PRESENCE_LOCK = `hashtext('tallgrass'), 0`;

export const TABLE = 'public.keyv';

/**
 * keyv's own table, but with keys in byte order, so that a table's ids are one range of the index in any locale.
 * Without the lock, processes that start together collide.
 */
export const CREATE_TABLE = `SELECT pg_advisory_xact_lock(hashtext('tallgrass'), 1);
  CREATE TABLE IF NOT EXISTS ${TABLE} (key VARCHAR(255) COLLATE "C" PRIMARY KEY, value TEXT)`;

const UNREACHABLE = 'cannot be reached: check that it is running, and the host and port in DATABASE_URL';
const BAD_LOGIN = 'refused the login: check the user and password in DATABASE_URL';
const TROUBLES: Record<string, string> = {
  ECONNREFUSED: UNREACHABLE,
  ENOTFOUND: UNREACHABLE,
  EAI_AGAIN: UNREACHABLE,
  ETIMEDOUT: UNREACHABLE,
  ERR_INVALID_URL: 'was given a malformed DATABASE_URL: percent-encode any #, / or ? in the password',
  '28000': BAD_LOGIN,
  '28P01': BAD_LOGIN,
  '3D000': 'has no such database: create it, or correct its name in DATABASE_URL',
  '42501': 'denied permission: let the user in DATABASE_URL create and write tables in the public schema',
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

export function connect(url: string): Promise<pg.Client> {
  return orUnavailable(async () => {
    const client = new pg.Client(settings(url));
    client.on('error', ignore);
    try {
      await client.connect();
    } catch (error) {
      await client.end();
      throw error;
    }
    return client;
  });
}
