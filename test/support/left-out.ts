import { openApiDir } from './openapi.js';
import { postgresWanted } from './postgres.js';

/** Runs once for the whole suite, and says after it what was left out. Browser tests say so for themselves. */
export function teardown() {
  if (!postgresWanted) console.error('Left out the PostgreSQL tests: set TEST_POSTGRES=1 to run them.');
  if (!openApiDir) console.error("Left out Discord's request schemas: set DISCORD_OPENAPI_DIR to their folder.");
}
