/** Runs once for the whole suite, and says after it what was left out. Browser tests say so for themselves. */
export function teardown() {
  const { TEST_POSTGRES, DISCORD_OPENAPI_DIR } = process.env;
  if (TEST_POSTGRES !== '1') console.error('Left out the PostgreSQL tests: set TEST_POSTGRES=1 to run them.');
  if (!DISCORD_OPENAPI_DIR)
    console.error("Left out Discord's request schemas: set DISCORD_OPENAPI_DIR to their folder.");
}
