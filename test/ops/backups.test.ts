import { execFileSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import fsPromises from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { SPECIAL, turnOn } from '../../scripts/buttons.js';
import { examineBackups } from '../../src/cli/last-backup.js';
import { runRestore } from '../../src/cli/restore.js';
import { loadSettings, type Settings } from '../../src/cli/settings.js';
import { restoreCommand } from '../../src/store/restore-command.js';
import { erase, run } from '../game/helpers.js';
import { notes, sqlite, temporaryFolder, usePostgres } from '../store/databases.js';
import { startWorld } from '../support/world.js';

const HOUR = 3_600_000;
const START = Date.parse('2026-03-02T12:00:00Z');
const textOf = (file: string) => gunzipSync(readFileSync(file)).toString();
const fixture = (format: number, name: string) => `test/fixtures/format-${format}/tallgrass.${name}`;
function freeBytes(count: () => number) {
  vi.spyOn(fsPromises, 'statfs').mockImplementation(async () => ({ bavail: count(), bsize: 1 }) as never);
  syncBuiltinESMExports();
}
function realDisk() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: START - HOUR, shouldAdvanceTime: true }));
afterEach(() => {
  vi.useRealTimers();
  realDisk();
});

async function start(settings: Partial<Settings> = {}) {
  const backupDir = join(temporaryFolder(), 'kept safe');
  const world = await startWorld({ settings: { backupDir, ...settings }, expectTrouble: true, tickMs: 0 });
  const names = () => (existsSync(backupDir) ? readdirSync(backupDir).sort() : []);
  const files = () => names().map((name) => join(backupDir, name));
  const goTo = (day: number) => {
    world.skip(Math.max(0, START + day * 24 * HOUR - (world.app?.service.clock() ?? Date.now())) / 1000);
    vi.setSystemTime(START + day * 24 * HOUR);
  };
  return {
    world,
    backupDir,
    files,
    goTo,
    /** The days of March, or of April, on which those that are kept were made. */
    kept: () => names().map((name) => name.slice(15, 20)),
    holds: (text: string) => files().some((file) => textOf(file).includes(text)),
    logged: (level: string) =>
      world.logs.filter((entry) => entry.level === level && /backup/i.test(entry.msg as string)),
    checkOn: async (...days: number[]) => {
      for (const day of days) {
        goTo(day);
        await world.app.backups!.check();
      }
    },
  };
}

for (const database of [sqlite, usePostgres()]) {
  describe.skipIf(database.skip)(database.name, () => {
    test('one is taken a day, a week is kept, and a lost database comes back by the command that the start gives', async () => {
      const { world, backupDir, kept, files, checkOn } = await start({ databaseUrl: await database.create() });
      await checkOn(0, 0.5, 0.9, 1, 2, 3, 4, 5, 6, 7, 8);
      const turnTwo = (await world.red.click(await run(world.red, 'practice'), SPECIAL)).message!;
      await checkOn(9.01);
      expect(kept()).toEqual(['03-05', '03-06', '03-07', '03-08', '03-09', '03-10', '03-11']);
      if (process.platform !== 'win32')
        expect([backupDir, files()[0]].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);

      const databaseUrl = await database.create();
      const { message } = await world.restart({ databaseUrl }).catch((error) => error);
      const [, file] = /npx tallgrass restore ["'](.*)["']$/.exec(message)!;
      expect(file).toBe(files().at(-1));
      await runRestore({ databaseUrl, file });
      await world.restart({ databaseUrl });
      expect(turnOn((await world.red.click(turnTwo, SPECIAL)).message)).toBe(3);
    });

    test.each([1, 2])('format %i is backed up once, unconverted and for its own release', async (format) => {
      const databaseUrl = await database.create();
      const { world, files, goTo } = await start({ databaseUrl });
      await world.stop();
      expect(files()).toEqual([]);
      await runRestore({ databaseUrl, file: fixture(format, 'backup'), force: true });
      await world.restart();
      goTo(0.1);
      await world.restart();
      expect(files()).toEqual([expect.stringMatching(/-before-upgrade\.backup$/)]);
      const [[header, ...rows], [, ...released]] = [files()[0], fixture(format, 'backup')].map((file) =>
        textOf(file).split('\n'),
      );
      expect(JSON.parse(header).version).toBe(format);
      expect(rows.sort()).toEqual(released.sort());
    });
  });
}

const postgres = usePostgres();
test.skipIf(postgres.skip)('of several processes, only the one with shard 0 takes them', async () => {
  const databaseUrl = await postgres.create();
  const world = await startWorld({ settings: { databaseUrl, backupDir: 'unused', shards: { ids: [0], count: 2 } } });
  expect(world.app.backups).toBeDefined();
  await world.restart({ shards: { ids: [1], count: 2 } });
  expect(world.app.backups).toBeUndefined();
});

test('an upgrade that cannot be backed up does not start, and is backed up by the next start', async () => {
  const { world, files } = await start();
  await world.stop();
  await runRestore({ databaseUrl: `sqlite://${world.databaseFile}`, file: fixture(2, 'backup'), force: true });
  freeBytes(() => 1000);
  await expect(world.restart()).rejects.toThrow(/converted nothing.*free some disk space/);
  realDisk();
  await world.restart();
  expect(files()).toHaveLength(1);
});

test('erased data is gone in 8 days, and files that are not ours stay', async () => {
  const { world, backupDir, holds, checkOn } = await start();
  await world.red.command('risk');
  await checkOn(0);
  await erase(world.red);
  await checkOn(1, 6);
  expect(holds(world.red.id)).toBe(true);
  await checkOn(7.05);
  expect(holds(world.red.id)).toBe(false);
  const others = ['mine.backup', 'tallgrass-2020-13-45T000000Z.backup'].map((name) => join(backupDir, name));
  for (const file of others) writeFileSync(file, '');
  await checkOn(60);
  expect(others.filter((file) => existsSync(file))).toEqual(others);
});

test.skipIf(process.platform === 'win32')(
  'the copy that is saved when the file is deleted under the bot is kept for a week too',
  async () => {
    const { world, checkOn, goTo } = await start();
    goTo(0);
    rmSync(world.databaseFile);
    const { message } = await world.app.failed.catch((error) => error);
    const [, file] = /--force ["']?(.*\.backup)/.exec(message)!;
    await world.stop();
    await runRestore({ databaseUrl: `sqlite://${world.databaseFile}`, file, force: true });
    await world.restart();
    await checkOn(6);
    expect(existsSync(file)).toBe(true);
    await checkOn(7.05);
    expect(existsSync(file)).toBe(false);
  },
);

test('a bot that was stopped for a month replaces them all at its first check', async () => {
  const { world, kept, checkOn, goTo } = await start();
  await checkOn(0, 1, 2);
  goTo(35);
  await world.restart();
  await checkOn(35);
  expect(kept()).toEqual(['04-06']);
});

test('one that is dated in the future neither stops new ones nor stays for ever', async () => {
  const { kept, files, checkOn } = await start();
  await checkOn(0);
  renameSync(files()[0], files()[0].replace('tallgrass-2026', 'tallgrass-2036'));
  await checkOn(1);
  expect(kept()).toEqual(['03-03']);
});

test('to make room the oldest goes, and no more than need to', async () => {
  const { kept, files, checkOn, logged } = await start();
  await checkOn(0, 1, 2);
  freeBytes(() => (files().filter((file) => file.endsWith('.backup')).length < 3 ? 1e9 : 49e6));
  await checkOn(3);
  expect(kept()).toEqual(['03-03', '03-04', '03-05']);
  expect([logged('warn').length, logged('error').length]).toEqual([1, 0]);
});

describe('while backups fail', () => {
  async function failing() {
    const bot = await start();
    await bot.world.red.command('risk');
    await bot.checkOn(0, 1, 2);
    freeBytes(() => 49e6);
    return bot;
  }

  test('the last good one stays for good if nobody has erased anything, and a damaged one is not it', async () => {
    const { world, kept, files, checkOn, logged } = await failing();
    truncateSync(files()[2], 200);
    await checkOn(3, 10, 100);
    expect(kept()).toEqual(['03-03']);
    expect(logged('error')).toHaveLength(3);
    expect(world.app.backups!.ageSeconds / 86_400).toBeCloseTo(99);
  });

  test('one that holds erased data goes at 30 days, after warnings', async () => {
    const { world, kept, checkOn, logged } = await failing();
    world.skip(60);
    await erase(world.red);
    await checkOn(31.9);
    expect(kept()).toEqual(['03-04']);
    expect(logged('warn').at(-1)).toMatchObject({
      msg: expect.stringMatching(/^Will delete/),
      at: expect.stringMatching(/^2026-04-03/),
    });
    await checkOn(32.05);
    expect(kept()).toEqual([]);
    expect(logged('error').at(-1)!.msg).toMatch(/^Deleted the last good backup/);
    expect(world.app.backups!.ageSeconds).toBe(Infinity);
  });
});

test('the last backup of a lost database outlasts those of one begun afresh, for 30 days', async () => {
  const { world, kept, checkOn, goTo, logged } = await start();
  await checkOn(0, 1);
  goTo(1.1);
  await world.restart({ databaseUrl: await sqlite.create(), startAfreshOn: '2026-03-03' });
  await checkOn(1.2);
  expect(kept()).toEqual(['03-02', '03-03', '03-03']);
  await checkOn(20);
  expect(kept()).toEqual(['03-03', '03-22']);
  expect(logged('warn')).toHaveLength(1);
  await checkOn(31.1);
  expect(kept()).toEqual(['04-02']);
});

test('a lost database that is restored after a fresh start is backed up at once', async () => {
  const { world, files, holds, checkOn, goTo } = await start();
  await world.red.command('risk');
  await checkOn(0);
  goTo(10);
  const databaseUrl = await sqlite.create();
  await world.restart({ databaseUrl, startAfreshOn: '2026-03-12' });
  await checkOn(10.1);
  await world.stop();
  await runRestore({ databaseUrl, file: files()[0], force: true });
  await world.restart({ databaseUrl });
  await checkOn(10.2);
  expect(holds(world.red.id)).toBe(true);
});

test('a backup stops a start on an empty database, even if Discord has none of the commands', async () => {
  const { backupDir, files, checkOn } = await start();
  await checkOn(0);
  await expect(startWorld({ settings: { backupDir } })).rejects.toThrow(restoreCommand(files()[0]));
});

test("two bots that are given one folder neither count, offer nor delete each other's", async () => {
  const BACKUP_DIR = temporaryFolder();
  function settingsOf(id: string) {
    const DISCORD_TOKEN = `${Buffer.from(id).toString('base64url')}.time.secret`;
    const { backupDir, backupOwner } = loadSettings({ BACKUP_DIR, DISCORD_TOKEN }, temporaryFolder());
    return { backupDir, backupOwner };
  }
  const [one, other] = [await start(settingsOf('111')), await start(settingsOf('222'))];
  const kept = () => readdirSync(BACKUP_DIR).map((name) => name.replace(/.*-(\d\d)T\d+Z-(\d+)\.backup/, '$1 $2'));
  await one.checkOn(0);
  await other.checkOn(0.1);
  expect(kept()).toEqual(['02 111', '02 222']);
  await other.checkOn(10);
  expect(kept()).toEqual(['02 111', '12 222']);
  await expect(one.world.restart({ databaseUrl: await sqlite.create() })).rejects.toThrow(/restore .*-111\.backup/);
});

test('a bot that restarts often takes one a day, and clears what a kill left, though its process id is the same', async () => {
  const { world, files, kept, checkOn } = await start();
  await checkOn(0);
  const [first] = files();
  writeFileSync(`${first.replace('03-02', '03-01')}.${process.pid}.partial`, '');
  for (const day of [0.3, 0.6, 1, 1.3]) {
    await world.restart();
    await checkOn(day);
  }
  expect(kept()).toEqual(['03-02', '03-03']);
});

test.skipIf(process.platform === 'win32').each(['/srv/bot', 'tall grass (1)', `$HOME's "bot" \\ !`])(
  'a shell reads the printed path %s as it is',
  (path) => {
    const words = execFileSync('sh', ['-c', `printf '%s\\n' ${restoreCommand(path)}`], { encoding: 'utf8' });
    expect(words).toBe(`npx\ntallgrass\nrestore\n${path}\n`);
  },
);

test('doctor names a folder that is full or cannot be written, before any backup has failed', async () => {
  const settings = { databaseUrl: await sqlite.create(), backupDir: join(temporaryFolder(), 'not', 'made') };
  freeBytes(() => 49e6);
  expect(await examineBackups(settings)).toEqual(['warn', expect.stringContaining('free some disk space')]);
  // Permissions would not stop root.
  vi.spyOn(fsPromises, 'access').mockRejectedValue(Object.assign(new Error(), { code: 'EROFS' }));
  syncBuiltinESMExports();
  await expect(examineBackups(settings)).rejects.toThrow(/cannot be kept in .*made \(EROFS\)/);
});

describe('a damaged SQLite file', () => {
  async function damaged(spoil: (bytes: Buffer) => void) {
    const bot = await start();
    // More rows than a start reads.
    await bot.world.app.service.store.transact(async (transaction) => {
      for (let id = 1000; id < 2500; id++) transaction.set(notes, `${id}`, { text: `note number ${id}` });
    });
    await bot.checkOn(0);
    bot.world.skip(60);
    await erase(bot.world.red);
    await bot.world.stop();
    const bytes = readFileSync(bot.world.databaseFile);
    spoil(bytes);
    writeFileSync(bot.world.databaseFile, bytes);
    return bot;
  }

  test.each<[string, (bytes: Buffer) => void]>([
    ['header', (bytes) => bytes.fill(7, 0, 100)],
    ['every page of rows', (bytes) => bytes.fill(7, 4096)],
  ])('is answered with the way back: %s', async (_, spoil) => {
    const { world, files } = await damaged(spoil);
    const { message } = await world.restart().catch((error) => error);
    expect(message).toContain(`move ${world.databaseFile} aside, and run: ${restoreCommand(files()[0])}`);
    rmSync(world.databaseFile);
    await runRestore({ databaseUrl: `sqlite://${world.databaseFile}`, file: files()[0] });
    await world.restart();
  });

  test('that still opens is named in the log with the way back, and never costs the last good backup', async () => {
    const { world, files, checkOn } = await damaged((bytes) => {
      const page = Math.floor(bytes.indexOf('note number 2250') / 4096) * 4096;
      bytes.fill(7, page, page + 4096);
    });
    const before = files();
    await world.restart();
    await expect
      .poll(() => world.logs.map(({ err }) => (err as Error)?.message).join())
      .toContain(restoreCommand(before[0]));
    await checkOn(40);
    expect(files()).toEqual(before);
  });
});

test('stopping abandons a backup quietly, and leaves no part of it', async () => {
  const { world, files, logged } = await start();
  const stopped = new Promise((resolve) =>
    freeBytes(() => {
      resolve(world.stop());
      return 1e9;
    }),
  );
  await world.app.backups!.check();
  await stopped;
  expect([files(), logged('error')]).toEqual([[], []]);
});

test('doctor and the metrics give the age of the last good one', async () => {
  const { world, backupDir, files, checkOn, goTo } = await start({ metrics: { port: 0, host: '127.0.0.1' } });
  const doctor = () => examineBackups({ databaseUrl: `sqlite://${world.databaseFile}`, backupDir });
  const metric = async () =>
    /^tallgrass_backup_age_seconds (.*)/m.exec(
      await (await fetch(`http://127.0.0.1:${world.app.metricsPort}/metrics`)).text(),
    )![1];
  expect([(await doctor())[0], await metric()]).toEqual(['skip', '+Inf']);
  await checkOn(0, 1);
  goTo(1.13);
  expect(await doctor()).toEqual(['ok', expect.stringContaining(`${files()[1]}, made 3 hours ago`)]);
  expect(Number(await metric()) / 3600).toBeCloseTo(3.12, 1);
  goTo(4.1);
  expect(await doctor()).toEqual(['warn', expect.stringContaining('made 3 days ago')]);
  truncateSync(files()[1], 50);
  expect(await doctor()).toEqual(['warn', expect.stringContaining(`${files()[0]}, made 4 days ago`)]);
  truncateSync(files()[0], 50);
  await expect(doctor()).rejects.toThrow(/No backup in .* can be read/);
});

test('a BACKUP_DIR that is a file is named, and play goes on', async () => {
  const { world, backupDir, checkOn, logged } = await start();
  writeFileSync(backupDir, '');
  await checkOn(0);
  expect(JSON.stringify(logged('error')[0])).toMatch(/cannot be kept in .*set BACKUP_DIR/);
  expect(turnOn(await run(world.red, 'practice'))).toBe(1);
});
