import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { spawnBot } from '../../scripts/bot-process.js';
import { loadLiveSettings } from '../../src/cli/settings.js';
import { startHealthServer } from '../../src/ops/status-server.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { folderWith } from '../pack/folders.js';

const TOKEN = { DISCORD_TOKEN: 'a' };

async function spawnWith(env: Record<string, string>) {
  const standIn = await startStandIn();
  const bot = spawnBot({ standIn, folder: folderWith(), env });
  onTestFinished(async () => {
    await bot.stop();
    await standIn.close();
  });
  return bot;
}

test('PORT answers /healthz and nothing else, beside the metrics', async () => {
  const probe = createServer().listen(0);
  await once(probe, 'listening');
  const healthPort = (probe.address() as AddressInfo).port;
  await once(probe.close(), 'close');
  const bot = await spawnWith({ PORT: String(healthPort), METRICS_PORT: '0' });
  await bot.ready;
  const readyLine = () => bot.logLines.map((line) => JSON.parse(line)).find(({ msg }) => msg === 'Ready');
  await expect.poll(readyLine).toBeDefined();
  const { metricsPort } = readyLine();
  const health = await fetch(`http://127.0.0.1:${healthPort}/healthz`);
  expect([health.status, await health.json()]).toEqual([200, { gateway: true, database: true }]);
  for (const path of ['/', '/metrics']) expect((await fetch(`http://127.0.0.1:${healthPort}${path}`)).status).toBe(404);
  expect((await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).status).toBe(200);
  expect(await bot.stop()).toBe(0);
});

test('a PORT that is taken stops the start, and is named', async () => {
  const other = createServer().listen(0);
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const bot = await spawnWith({ PORT: String((other.address() as AddressInfo).port) });
  expect(await bot.exited).toBe(1);
  expect(bot.errorLines.join()).toMatch(/EADDRINUSE.* PORT/);
});

test('requests that come together share one check, and a failed check is 503', async () => {
  let checks = 0;
  const server = await startHealthServer(0, async () => ({ database: ++checks < 0 }));
  onTestFinished(() => server.close());
  const answers = await Promise.all([1, 2, 3].map(() => fetch(`http://127.0.0.1:${server.port}/healthz`)));
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 503]);
  expect(checks).toBeLessThan(3);
});

test('with PORT and no token, start fails', async () => {
  const bot = await spawnWith({ PORT: '0', DISCORD_TOKEN: '' });
  expect(await bot.exited).toBe(1);
  expect(bot.errorLines).toEqual([expect.stringMatching(/^DISCORD_TOKEN is not set.* PORT is set.*playground$/)]);
});

test('a token is required on a platform or when asked, and not on a desktop', () => {
  const folder = folderWith({ '.env': 'PORT=3000' });
  expect(loadLiveSettings({ PORT: '' }, folder).token).toBeUndefined();
  expect(() => loadLiveSettings({ FLY_APP_NAME: 'bot' }, folder)).toThrow('FLY_APP_NAME is set');
  expect(() => loadLiveSettings({}, folder, { requireToken: true })).toThrow('DISCORD_TOKEN is not set');
});

test.each([
  [{}, undefined],
  [{ PORT: '"8080"' }, 8080],
  [{ PORT: '8080', METRICS_PORT: '9100' }, 8080],
  [{ PORT: '8080', METRICS_PORT: '8080' }, undefined],
])('%j gives the health port %s', (env, port) => {
  expect(loadLiveSettings({ ...TOKEN, ...env }, folderWith()).metrics?.healthPort).toBe(port);
});

test.each(['http', '65536', '80 # web'])('PORT=%s is refused', (PORT) => {
  expect(() => loadLiveSettings({ ...TOKEN, PORT }, folderWith())).toThrow('PORT must be a whole number');
});
