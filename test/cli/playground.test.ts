import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/cli/playground.js';
import { loadSettings } from '../../src/cli/settings.js';
import { folderWith } from '../pack/folders.js';

async function open(folder: string, env = {}) {
  const playground = await startPlayground(
    loadSettings({ PLAYGROUND_PORT: '0', PICTURES: 'off', ...env }, folder),
    folder,
  );
  onTestFinished(() => playground.stop());
  return playground;
}

test("the playground leaves a live bot's metrics port alone", async () => {
  const held = createServer();
  await once(held.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void held.close());
  const METRICS_PORT = String((held.address() as AddressInfo).port);

  const { url } = await open(folderWith(), { DISCORD_TOKEN: 'live', METRICS_PORT });
  expect((await fetch(url)).status).toBe(200);
  await expect(open(folderWith(), { METRICS_PORT })).rejects.toThrow('METRICS_PORT');
});

test('a second playground in one folder is refused, with advice that works', async () => {
  const folder = folderWith();
  await open(folder);
  await expect(open(folder)).rejects.toThrow(/^A playground is already running.*another folder\.$/);
});
