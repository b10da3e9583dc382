import { existsSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Routes } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { SPECIAL, turnOn } from '../../scripts/buttons.js';
import { runBackup } from '../../src/cli/backup.js';
import { runRestore } from '../../src/cli/restore.js';
import { createBotRest } from '../../src/discord/connection/client.js';
import { connectDirectly, counters, open, sqlite, usePostgres } from '../store/databases.js';
import { startWorld, type World } from '../support/world.js';
import { PATIENCE, startHost, tallgrassIn } from './helpers.js';

const LOST = /empty, but this bot has run before.*DATABASE_URL.*START_AFRESH=\d{4}-\d\d-\d\d$/;
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

function register({ standIn }: World, names: string[]) {
  const body = names.map((name) => ({ name, description: 'From before' }));
  return createBotRest(standIn).put(Routes.applicationCommands(standIn.bot.id), { body });
}

for (const database of [sqlite, usePostgres()]) {
  describe.skipIf(database.skip)(database.name, () => {
    async function start() {
      const databaseUrl = await database.create();
      return { databaseUrl, world: await startWorld({ settings: { databaseUrl }, expectTrouble: true }) };
    }

    test('a first run starts again before anyone has played, but not on a new database until told to today', async () => {
      const { world } = await start();
      await world.restart();
      const databaseUrl = await database.create();
      for (const startAfreshOn of [undefined, undefined, daysAgo(3), daysAgo(-3)])
        await expect(world.restart({ databaseUrl, startAfreshOn })).rejects.toThrow(LOST);
      expect(world.standIn.identifies).toBe(2);
      await world.restart({ databaseUrl, startAfreshOn: daysAgo(0) });
      await world.restart({ databaseUrl });
      expect(world.standIn.identifies).toBe(4);
    });

    test('a table that is emptied stops the live bot, and the next start', async () => {
      const { world, databaseUrl } = await start();
      const sql = await connectDirectly(databaseUrl);
      await sql('DELETE FROM keyv');
      await expect(world.app.failed).rejects.toThrow(/emptied while the bot was running/);
      await expect(world.restart()).rejects.toThrow(LOST);
    });

    test('an upgrade or a new pack, which changes the commands, excuses neither a missing table nor an empty one', async () => {
      const { world } = await start();
      await register(world, ['pick-team', 'challenge', 'tower', 'risk']);
      const databaseUrl = await database.create();
      await expect(world.restart({ databaseUrl })).rejects.toThrow(LOST);
      await (await open(databaseUrl)).close();
      await expect(world.restart({ databaseUrl })).rejects.toThrow(LOST);
    });

    test("another project's commands do not stop a first start", async () => {
      const { world } = await start();
      await register(world, ['help', 'challenge']);
      await world.restart({ databaseUrl: await database.create() });
      expect(world.standIn.identifies).toBe(2);
    });

    test('a good backup is not replaced from an empty database, nor from one begun afresh and played on', async () => {
      const { world, databaseUrl: first } = await start();
      const file = join(world.folder, 'nightly.backup');
      await world.red.command('practice');
      for (let night = 0; night < 2; night++) await runBackup({ databaseUrl: first, file, force: true });
      const good = readFileSync(file);

      const databaseUrl = await database.create();
      await (await open(databaseUrl)).close();
      await expect(runBackup({ databaseUrl, file, force: true })).rejects.toThrow(/holds no Tallgrass data/);
      await world.restart({ databaseUrl, startAfreshOn: daysAgo(0) });
      await world.blue.command('practice');
      await expect(runBackup({ databaseUrl, file, force: true })).rejects.toThrow(/backup of an earlier database/);
      expect(readFileSync(file)).toEqual(good);

      await world.stop();
      await runRestore({ databaseUrl, file, force: true });
      await expect(runBackup({ databaseUrl, file, force: true })).resolves.toMatch(/^Backed up/);
    });
  });
}

test('commands that are registered on one server count, and so do global ones once a server is named', async () => {
  const world = await startWorld();
  const guildId = world.guild.id;
  await expect(world.restart({ guildId, databaseUrl: await sqlite.create() })).rejects.toThrow(LOST);
  await world.restart({ guildId });
  await register(world, []);
  await expect(world.restart({ guildId, databaseUrl: await sqlite.create() })).rejects.toThrow(LOST);
});

test('start, doctor and backup all refuse an emptied file, and leave it as it is', async () => {
  const host = await startHost();
  const tallgrass = tallgrassIn(host);
  await (await host.start()).stop();
  const file = join(host.folder, 'storage', 'tallgrass.sqlite');
  truncateSync(file);
  const [doctor, backup] = await Promise.all([tallgrass('doctor'), tallgrass('backup', 'copy')]);
  expect(doctor).toMatchObject({ status: 1, stdout: expect.stringMatching(/^FAIL +Database .* has run before/m) });
  expect(backup).toMatchObject({ status: 1, stderr: expect.stringMatching(/no database at/) });
  const bot = host.spawn();
  expect([await bot.exited, bot.errorLines]).toEqual([1, [expect.stringMatching(LOST)]]);
  expect(readFileSync(file)).toHaveLength(0);
  await host.start({ START_AFRESH: bot.errorLines[0].split('START_AFRESH=')[1] });
});

describe.skipIf(process.platform === 'win32')('under a live bot (not on Windows, which forbids it)', () => {
  test('deleting storage/ ends the process, which saves every game first', async () => {
    const host = await startHost();
    const red = host.standIn.addGuild().addMember({ name: 'Red' });
    const bot = await host.start();
    const turnTwo = (await red.click((await red.command('practice')).message!, SPECIAL)).message!;
    rmSync(join(host.folder, 'storage'), { recursive: true });
    expect(await bot.exited).toBe(1);
    const [, command] = /was deleted.* run: npx tallgrass (.*)$/.exec(bot.errorLines.at(-1)!)!;
    const next = host.spawn();
    expect(await next.exited).toBe(1);
    expect(next.errorLines.at(-1)).toContain(`run: npx tallgrass ${command.replace('--force ', '')}`);
    expect(await tallgrassIn(host)(...command.split(' '))).toMatchObject({ status: 0 });
    await host.start();
    expect(turnOn((await red.click(turnTwo, SPECIAL)).message)).toBe(3);
  });

  test.each<[string, (file: string) => void]>([
    ['the file is deleted', (file) => rmSync(file)],
    ['its log is deleted', (file) => rmSync(`${file}-wal`)],
    ['its folder is moved', (file) => renameSync(dirname(file), `${dirname(file)} 2`)],
  ])('no commit is confirmed once %s, and those before it are saved', async (_, spoil) => {
    const databaseUrl = await sqlite.create();
    const file = databaseUrl.replace('sqlite://', '');
    const store = await open(databaseUrl, { exclusive: true });
    const write = (value: number) => store.transact(async (transaction) => transaction.set(counters, 'a', value));
    await write(1);
    spoil(file);
    await expect(write(2)).rejects.toThrow(/deleted, emptied or replaced/);
    await expect(store.ping()).rejects.toThrow(/deleted, emptied or replaced/);
    await expect(store.failed).rejects.toThrow(/has been saved/);
    const saved = readdirSync(dirname(file)).find((name) => name.endsWith('.backup'))!;
    const restored = await sqlite.create();
    await runRestore({ databaseUrl: restored, file: join(dirname(file), saved) });
    expect(await (await open(restored)).get(counters, 'a')).toBe(1);
  });

  test('emptying the file is noticed with nobody playing', async () => {
    const databaseUrl = await sqlite.create();
    const store = await open(databaseUrl, { exclusive: true });
    truncateSync(databaseUrl.replace('sqlite://', ''));
    await expect(store.failed).rejects.toThrow(/deleted, emptied or replaced.* Restore a backup/);
  });

  test('after kill -9, the file alone has the last turn', async () => {
    const host = await startHost();
    const red = host.standIn.addGuild().addMember({ name: 'Red' });
    const bot = await host.start();
    const turnTwo = (await red.click((await red.command('practice')).message!, SPECIAL)).message!;
    const log = join(host.folder, 'storage', 'tallgrass.sqlite-wal');
    await vi.waitUntil(() => existsSync(log) && readFileSync(log).length === 0, PATIENCE);
    await bot.stop('SIGKILL');
    rmSync(log);
    await host.start();
    expect(turnOn((await red.click(turnTwo, SPECIAL)).message)).toBe(3);
  });
});
