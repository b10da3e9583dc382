export { startPostgres, type TestPostgres } from '../../scripts/postgres.js';

export const postgresWanted = process.env.TEST_POSTGRES === '1';

/** A suite's title, which says why it is skipped when it is. */
export const postgresTitle = postgresWanted ? 'PostgreSQL' : 'PostgreSQL (skipped: set TEST_POSTGRES=1 to run it)';
