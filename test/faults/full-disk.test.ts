import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasEnded } from '../../scripts/buttons.js';
import { PATIENCE, startHost, tallgrassIn } from './helpers.js';

type Host = Awaited<ReturnType<typeof startHost>>;

const canMount = spawnSync('unshare', ['-Urm', 'mount', '-t', 'tmpfs', 'none', '.']).status === 0;
const canLimit = spawnSync('prlimit', ['--version']).status === 0;

async function startWatched(host: Host) {
  const bot = await host.start({ METRICS_PORT: '0' });
  const ready = await vi.waitUntil(() => bot.logLines.find((line) => line.includes('metricsPort')), PATIENCE);
  const url = `http://127.0.0.1:${JSON.parse(ready).metricsPort}/healthz`;
  return { ...bot, health: async () => (await fetch(url)).status };
}

test.skipIf(!canLimit)('/healthz fails while no file can grow, and recovers (needs prlimit)', async () => {
  const host = await startHost();
  const bot = await startWatched(host);
  const limitFiles = (size: string) => execFileSync('prlimit', [`--pid=${bot.pid}`, `--fsize=${size}:`]);
  expect(await bot.health()).toBe(200);
  limitFiles('1000');
  expect(await bot.health()).toBe(503);
  limitFiles('unlimited');
  expect(await bot.health()).toBe(200);
});

describe.skipIf(!canMount)('doctor, on a small disk of its own (needs unshare and user namespaces)', () => {
  const FILL = 'head -c 9000000 /dev/zero > storage/filler 2>/dev/null';
  const COPY = `cp "${resolve('test/fixtures/format-2/tallgrass.sqlite')}" storage; chmod u+w storage/*`;
  const READ_ONLY = 'mount -o remount,ro,bind storage';

  test.each([
    ['has room', COPY, /^ok +Database/m],
    ['is full', `${COPY}; ${FILL}`, /^FAIL +Database .* space/m],
    ['is all but full', `${COPY}; ${FILL}; truncate -s -60000 storage/filler`, /^FAIL +Database .* space/m],
    ['is full before the first start', FILL, /^FAIL +Database .* space/m],
    ['is read-only', `${COPY}; ${READ_ONLY}`, /^FAIL +Database .* cannot be written/m],
    ['is read-only before the first start', READ_ONLY, /^FAIL +Database .* cannot be written/m],
  ])('tells when it %s', async (_, arrange, line) => {
    const host = await startHost();
    mkdirSync(join(host.folder, 'storage'));
    const script = `mount -t tmpfs -o size=4m none storage; ${arrange}; exec "$@"`;
    const { stdout } = await tallgrassIn(host, ['unshare', '-Urm', 'sh', '-c', script, 'sh'])('doctor');
    expect(stdout).toMatch(line);
  });
});

test.skipIf(!existsSync('/dev/full'))('with its log on a full disk, the bot plays on (needs /dev/full)', async () => {
  const { standIn, folder } = await startHost();
  const red = standIn.addGuild().addMember({ name: 'Red' });
  const full = openSync('/dev/full', 'w');
  const bot = spawn(process.execPath, [resolve('dist/src/cli/main.js'), 'start'], {
    cwd: folder,
    stdio: ['ignore', full, full],
    env: { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, PICTURES: 'off', LOG_LEVEL: 'debug' },
  });
  closeSync(full);
  onTestFinished(() => void bot.kill('SIGKILL'));
  const exited = once(bot, 'exit');
  await vi.waitUntil(() => standIn.identifies > 0, PATIENCE);
  await vi.waitFor(async () => expect((await red.command('help')).message).toBeDefined(), PATIENCE);
  expect(hasEnded((await red.command('tower climb')).message)).toBe(true);
  bot.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
});
