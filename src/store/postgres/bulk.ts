import type { BulkAccess, BulkConnection } from '../bulk-access.js';
import { StoreInUseError } from '../errors.js';
import { connect, orUnavailable, PREPARE_TABLE, PRESENCE_LOCK, TABLE } from './server.js';

export function postgresBulk(url: string): BulkAccess {
  async function open(begin: (query: BulkConnection['query']) => Promise<unknown>): Promise<BulkConnection> {
    const client = await connect(url);
    async function query<Result>(sql: string, ...values: unknown[]): Promise<Result[]> {
      return (await orUnavailable(() => client.query(sql, values))).rows;
    }
    try {
      await query(`SET search_path = public; SET lock_timeout = '5s'`);
      await begin(query);
    } catch (error) {
      await client.end();
      throw error;
    }
    return {
      query,
      async insert(rows) {
        const sql = 'INSERT INTO keyv (key, value) SELECT * FROM unnest($1::text[], $2::text[])';
        await query(
          sql,
          rows.map(([key]) => key),
          rows.map(([, text]) => text),
        );
      },
      async delete(keys) {
        await query('DELETE FROM keyv WHERE key = ANY($1)', keys);
      },
      close: () => client.end(),
    };
  }

  return {
    async exists() {
      const connection = await open(async () => {});
      const found = connection.query(`SELECT 1 WHERE to_regclass('${TABLE}') IS NOT NULL`);
      return (await found.finally(() => connection.close())).length > 0;
    },
    tryCreating: async () => (await open((query) => query(`BEGIN; ${PREPARE_TABLE}`))).close(),
    // The server checks each page as it is read.
    checkPages: async () => {},
    openSnapshot: () => open((query) => query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY')),
    openAlone: () =>
      open(async (query) => {
        await query('BEGIN');
        const [lock] = await query<{ granted: boolean }>(
          `SELECT pg_try_advisory_xact_lock(${PRESENCE_LOCK}) AS granted`,
        );
        if (!lock?.granted) {
          throw new StoreInUseError('Another Tallgrass is already running on this database: stop it before restoring.');
        }
        await query(PREPARE_TABLE);
        await query('LOCK TABLE keyv IN EXCLUSIVE MODE');
      }),
  };
}
