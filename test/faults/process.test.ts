import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { hasEnded, SPECIAL, turnOn } from '../../scripts/buttons.js';
import { folderWith } from '../pack/folders.js';
import { t } from '../support/phrases.js';
import { PATIENCE, sideDoor, startHost, tallgrassIn } from './helpers.js';

test('SIGTERM finishes the work in flight, turns new work away, and exits with 0', async () => {
  const { standIn, start } = await startHost();
  const red = standIn.addGuild().addMember({ name: 'Red' });
  const bot = await start();
  let isHeld = false;
  const match = ({ body }: { body: unknown }) => JSON.stringify(body).includes('"log:');
  const letThrough = standIn.faults.failRequests({ status: 429, times: Infinity, match });
  standIn.onRequest(({ status }) => (isHeld ||= status === 429));
  const inFlight = red.command('tower climb');
  await vi.waitUntil(() => isHeld, PATIENCE);

  const exited = bot.stop('SIGTERM');
  await vi.waitUntil(async () => (await red.command('help')).text === t('refusal-restarting'), PATIENCE);
  letThrough();
  expect(hasEnded((await inFlight).message)).toBe(true);
  expect(await exited).toBe(0);
  expect(bot.logLines.map((line) => JSON.parse(line).level)).not.toContain('error');
});

test('SIGTERM while the gateway is down still exits with 0', async () => {
  const { standIn, start } = await startHost();
  const bot = await start();
  await standIn.close();
  await vi.waitUntil(() => bot.logLines.some((line) => line.includes('Reconnecting')), PATIENCE);
  expect(await bot.stop('SIGTERM')).toBe(0);
});

test('SIGTERM on a silent network does not wait for the gateway to say goodbye', async () => {
  const { standIn, start } = await startHost();
  const bot = await start();
  standIn.faults.silenceNetwork();
  expect(await bot.stop('SIGTERM')).toBe(0);
  expect(bot.errorLines.at(-1)).toMatch(/without waiting/);
});

test('a second bot on one SQLite file is refused, backup and doctor work, and kill -9 leaves no lock', async () => {
  const host = await startHost();
  const { standIn, folder, spawn, start } = host;
  const tallgrass = tallgrassIn(host);
  const red = standIn.addGuild().addMember({ name: 'Red' });
  const first = await start();
  const battle = (await red.command('practice')).message!;

  const second = spawn();
  const [backup, doctor, status] = await Promise.all([tallgrass('backup', 'copy'), tallgrass('doctor'), second.exited]);
  expect([status, second.errorLines]).toEqual([1, [expect.stringMatching(/^Another Tallgrass is already running/)]]);
  expect(standIn.identifies).toBe(1);
  const [{ rows }] = await sideDoor(join(folder, 'storage/tallgrass.sqlite')).query(
    'SELECT count(*) AS rows FROM keyv',
  );
  expect([backup.status, doctor.status]).toEqual([0, 0]);
  expect(backup.stdout).toContain(`Backed up ${rows} values`);
  expect(doctor.stdout).toMatch(/^ok +Database/m);

  const turnTwo = (await red.click(battle, SPECIAL)).message!;
  await first.stop('SIGKILL');
  await start();
  expect(turnOn((await red.click(turnTwo, SPECIAL)).message)).toBe(3);
});

test.each([
  ['token', () => ({ DISCORD_TOKEN: 'not.the.token' }), /^Discord refused DISCORD_TOKEN\. Use Reset Token/],
  ['setting', () => ({ TURN_SECONDS: 'soon' }), /TURN_SECONDS.* must be a whole number from 1 to 840/],
  ['pack', () => ({ PACK_DIR: folderWith() }), /species\.csv|type_effectiveness\.csv/],
])('a bad %s stops the start with one line, before a login is spent', async (_, env, line) => {
  const { standIn, spawn } = await startHost();
  const bot = spawn(env());
  expect(await bot.exited).toBe(1);
  expect([...bot.logLines, ...bot.errorLines]).toEqual([expect.stringMatching(line)]);
  expect(standIn.identifies).toBe(0);
});

test('a fatal gateway close ends the process with the cause and the fix', async () => {
  const { standIn, start } = await startHost();
  const bot = await start();
  standIn.faults.dropGateways({ code: 4004 });
  expect(await bot.exited).toBe(1);
  expect(bot.errorLines.slice(2)).toEqual([expect.stringMatching(/^Discord no longer accepts DISCORD_TOKEN/)]);
  expect(standIn.identifies).toBe(1);
});

test("with most of the day's logins gone a start waits, says why, and can be stopped", async () => {
  const { standIn, spawn } = await startHost({ identifiesLeft: 100 });
  const bot = spawn();
  await vi.waitUntil(() => bot.logLines.some((line) => line.includes('restarting in a loop')), PATIENCE);
  expect(await bot.stop('SIGTERM')).toBe(0);
  expect(standIn.identifies).toBe(0);
});
