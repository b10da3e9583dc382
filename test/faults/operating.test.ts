import { DiscordAPIError, HTTPError } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { CONCEDE, FORFEIT } from '../../scripts/buttons.js';
import { loginDelay } from '../../src/discord/connection/login-pace.js';
import { createLog } from '../../src/ops/log.js';
import { reasonFor } from '../support/matchers.js';
import { startWorld } from '../support/world.js';
import { PATIENCE, sideDoor } from './helpers.js';

const standIn = { deadlineMs: PATIENCE.timeout };

test('a user gets a burst of 30, then 5 a second, and holds nobody else back', async () => {
  const world = await startWorld({ standIn, tickMs: 0 });
  async function refusalsIn(count: number, member = world.red) {
    const answers = await Promise.all(Array.from({ length: count }, () => member.command('help')));
    return answers.filter((answer) => reasonFor(answer) === 'too-fast').length;
  }
  expect(await refusalsIn(33)).toBe(3);
  expect(await refusalsIn(1, world.blue)).toBe(0);
  world.skip(1);
  expect(await refusalsIn(7)).toBe(2);
  world.skip(3600);
  expect(await refusalsIn(31)).toBe(1);
});

test('/healthz follows the gateway and the database, and /metrics counts what happened', async () => {
  const world = await startWorld({
    standIn,
    settings: { metrics: { port: 0, host: '127.0.0.1' } },
    expectTrouble: true,
  });
  const get = (path: string) => fetch(`http://127.0.0.1:${world.app.metricsPort}${path}`);
  async function health() {
    const response = await get('/healthz');
    return [response.status, await response.json()];
  }
  expect(await health()).toEqual([200, { gateway: true, database: true }]);
  await world.red.command('challenge', { opponent: world.blue });
  await world.red.command('challenge', { opponent: world.red });

  const door = sideDoor(world.databaseFile);
  await world.settled();
  await door.query('ALTER TABLE keyv RENAME TO aside');
  expect(await health()).toEqual([503, { gateway: true, database: false }]);
  await world.red.command('challenge', { opponent: world.green });
  await door.query('ALTER TABLE aside RENAME TO keyv');
  await world.settled();

  const metrics = await (await get('/metrics')).text();
  for (const outcome of ['answered', 'refused', 'failed'])
    expect(metrics).toContain(`tallgrass_interactions_total{name="/challenge",outcome="${outcome}"} 1\n`);
  expect(metrics).toMatch(/^tallgrass_acknowledgement_seconds_count 3$/m);
  expect(metrics).toMatch(/^tallgrass_timed_games 1$/m);
  expect((await get('/')).status).toBe(404);

  world.standIn.faults.dropGateways();
  await vi.waitFor(async () => expect(await health()).toEqual([503, { gateway: false, database: true }]), PATIENCE);
  await vi.waitFor(async () => expect(await health()).toEqual([200, { gateway: true, database: true }]), PATIENCE);
});

describe('the log', () => {
  test("holds no interaction's token, whichever request fails", async () => {
    const world = await startWorld({ standIn, settings: { logLevel: 'trace' }, expectTrouble: true });
    const { red, standIn: discord } = world;
    const battle = (await red.command('practice')).message!;
    const { message: question } = await red.click(battle, FORFEIT);
    discord.faults.expireTokens();
    discord.faults.failRequests({ status: 500, times: Infinity, match: ({ route }) => !route.startsWith('/webhooks') });
    void red.click(question!, CONCEDE);
    void red.autocomplete('dex', 'name', 'o');
    await vi.waitUntil(() => world.logs.filter((line) => 'err' in line).length === 4, PATIENCE);
    // The stand-in's interaction tokens are UUIDs.
    expect(JSON.stringify(world.logs)).not.toMatch(/[\da-f]{8}-[\da-f]{4}-/);
  });

  test('scrubs secrets from whatever an error carries', () => {
    let written = '';
    const log = createLog('info', 'bot-SECRET', { write: (line) => void (written += line) });
    const url = 'http://127.0.0.1/api/v10/webhooks/11/hook-SECRET/messages/@original';
    for (const err of [
      new DiscordAPIError({ code: 50027, message: 'Invalid Webhook Token' }, 50027, 401, 'PATCH', url, {}),
      new HTTPError(502, 'Bad Gateway', 'PATCH', url, {}),
      new Error(`${url} and /interactions/12/click-SECRET/callback failed for Bot bot-SECRET`),
      'postgres://tallgrass:password-SECRET@127.0.0.1/games',
    ])
      log.error({ err }, 'Failed');
    expect(written.trim().split('\n')).toHaveLength(4);
    expect(written).toContain('Bad Gateway');
    expect(written).not.toContain('SECRET');
  });
});

describe('logins', () => {
  const DAY_MS = 86_400_000;

  /** Processes that each crash a second after logging in, all day. Returns when each login was made. */
  function crashLoop(processes: number, shards: number): number[] {
    const logins: number[] = [];
    const next = Array.from({ length: processes }, () => ({ at: 0, isLogin: false }));
    for (;;) {
      const event = next.reduce((one, other) => (other.at < one.at ? other : one));
      if (event.at >= DAY_MS) return logins;
      if (event.isLogin) logins.push(...Array(shards).fill(event.at));
      const limit = {
        total: 1000,
        remaining: 1000 - logins.length,
        reset_after: DAY_MS - event.at,
        max_concurrency: 1,
      };
      event.at += event.isLogin ? 1000 : loginDelay(limit, shards);
      event.isLogin = !event.isLogin;
    }
  }

  test.each([
    [1, 1],
    [1, 16],
    [16, 1],
    [8, 8],
    [4, 40],
  ])('a day of crashes in %i processes of %i shards stays inside the allowance', (processes, shards) => {
    const logins = crashLoop(processes, shards);
    expect(logins.length).toBeLessThan(1000);
    expect(logins.length).toBeGreaterThan(500);
  });

  test('a lone bot that is crashing is never kept away for more than five minutes', () => {
    const logins = [...crashLoop(1, 1), DAY_MS];
    expect(Math.max(...logins.slice(1).map((at, index) => at - logins[index]!))).toBeLessThan(5 * 60_000);
  });

  test('an ordinary restart does not wait', () => {
    expect(loginDelay({ total: 1000, remaining: 900, reset_after: DAY_MS, max_concurrency: 1 }, 16)).toBe(0);
  });
});
