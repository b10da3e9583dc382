import { execFile } from 'node:child_process';
import { readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nodeWarning } from '../../src/cli/about.js';
import { createProgram } from '../../src/cli/commands.js';
import { failureLine } from '../../src/cli/failure.js';
import { markInUse } from '../../src/cli/lost-database.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { openStore } from '../../src/store/open.js';
import { folderWith, packWith } from '../pack/folders.js';

const BATTLE = { kind: 'battle', mode: 'set', sides: [{ team: ['Ember'] }, { team: ['Flabébé'] }] };

function node(script: string, args: string[], { cwd = folderWith(), env = {}, input = '' } = {}) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((done) => {
    const child = execFile(process.execPath, [resolve(script), ...args], { cwd, env }, (_, stdout, stderr) =>
      done({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin!.end(input || undefined);
  });
}
const tallgrass = node.bind(undefined, 'dist/src/cli/main.js');

test('--version and --help', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await tallgrass(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect((await tallgrass(['--help'])).stdout).toMatch(/start.*playground.*doctor.*replay.*backup.*restore.*balance/s);
  expect((await tallgrass(['backup', '--help'])).stdout).toContain('Usage: tallgrass backup [options] <FILE>');
});

test.each([
  [['strat'], "error: unknown command 'strat' (Did you mean start?) See: tallgrass --help"],
  [
    ['balance', '--seed', 'x'],
    "error: option '--seed <N>' argument 'x' is invalid. Use a whole number from 0 to 4294967295. See: tallgrass balance --help",
  ],
])('%j is a usage error', async (args, message) => {
  expect(await tallgrass(args)).toEqual({ status: 2, stdout: '', stderr: `${message}\n` });
});

test.each([
  ['replay --pak x', 'Did you mean --pack?'],
  ['replay --pack', 'argument missing'],
  ['balance --pack --write', 'Name a folder'],
  ['restore x --force=no', "unknown option '--force=no'"],
  ['backup', "missing required argument 'FILE'"],
  ['backup ', 'It is empty'],
  ['backup a b', 'too many arguments'],
  ['start now', 'too many arguments'],
])('%s is refused', async (line, message) => {
  await expect(createProgram().parseAsync(line.split(' '), { from: 'user' })).rejects.toThrow(message);
});

test.each([
  [['start'], { TURN_SECONDS: '0' }, /^In the environment: TURN_SECONDS must be .*\n$/],
  [['replay'], { PACK_DIR: 'nowhere' }, /^.*nowhere.species\.csv: there is no such file.*\n$/],
  [['replay', 'none.jsonl'], {}, /^none\.jsonl cannot be read \(ENOENT\).*\n$/],
])('%j with %j fails in one line', async (args, env, line) => {
  expect(await tallgrass(args, { env })).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(line) });
});

test.each([
  ['cannot reach\n  postgres://bot:p@ss@db/games', 'cannot reach postgres://bot:***@db/games'],
  ['postgres://db?password=p&ssl=1', 'postgres://db?password=***&ssl=1'],
  [`bad ${'a'.repeat(24)}.bbbbbb.${'c'.repeat(38)}`, 'bad ***'],
])('a failure is one line with no secret: %j', (message, line) => {
  expect(failureLine(new Error(message))).toBe(line);
});

test('a Node that some package excludes gets a warning', () => {
  for (const other of ['18.20.8', '20.9.0', '21.7.3', '22.12.0', '23.11.0']) {
    expect(nodeWarning(other)).toContain('Node 20 (from 20.20), 22 (from 22.13) or 24 and later');
  }
  for (const good of ['20.20.0', '22.13.0', '24.1.0', '26.0.0']) expect(nodeWarning(good)).toBeUndefined();
});

test('replay reads standard input, and exits 1 after a bad line', async () => {
  const { status, stdout } = await tallgrass(['replay', '--pack', packWith()], {
    input: `?\n${JSON.stringify(BATTLE)}`,
  });
  expect(stdout).toMatch(/^\{"error":"line 1: .*\n\{"winner":0,.*\n$/);
  expect(status).toBe(1);
});

test('the conformance check fails a wrong value, a short list and a bad case', async () => {
  const cases = [{ winner: 0 }, { winner: 1 }, { sides: [{}] }].map((expected) => ({ ...BATTLE, expect: expected }));
  const lines = [...cases, { expect: {} }].map((each) => JSON.stringify(each));
  const folder = folderWith({ 'cases.jsonl': lines.join('\n') });
  renameSync(packWith(), join(folder, 'pack'));
  expect(await node('dist/scripts/check-conformance.js', [folder])).toMatchObject({
    status: 1,
    stdout: '1 passed, 3 failed\n',
  });
});

async function liveSettings() {
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  // A new application's Add App button leaves the bot out, which doctor warns of.
  standIn.application.integrationTypes[0] = { oauth2_install_params: { scopes: ['bot'], permissions: '0' } };
  return { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl };
}

test('doctor and backup work beside a live bot, and doctor prints the invite link', async () => {
  const cwd = folderWith();
  const store = await openStore(`sqlite://${join(cwd, 'storage', 'tallgrass.sqlite')}`, { exclusive: true });
  onTestFinished(() => store.close());
  await markInUse(store, 'absent');
  const env = await liveSettings();
  const { status, stdout } = await tallgrass(['doctor'], { cwd, env });
  expect(stdout).toMatch(
    /^(ok .*\n){4}skip +Backups .*\nok .*\n\n.*https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/,
  );
  expect(stdout).not.toContain(env.DISCORD_TOKEN);
  expect(status).toBe(0);

  expect((await tallgrass(['backup', 'copy'], { cwd })).status).toBe(0);
  expect((await tallgrass(['backup', 'copy'], { cwd })).stderr).toContain('--force');
  expect((await tallgrass(['backup', 'copy', '--force'], { cwd })).status).toBe(0);
});

test('doctor goes on after a failed check', async () => {
  const cwd = folderWith({ 'notes.txt': 'This is not a database.'.repeat(50) });
  const faults = { PICTURES: 'maybe', PACK_DIR: '.', DATABASE_URL: 'sqlite://notes.txt', DISCORD_TOKEN: 'wrong' };
  const { status, stdout } = await tallgrass(['doctor'], { cwd, env: { ...(await liveSettings()), ...faults } });
  expect(stdout).toMatch(
    /^ok .*\nFAIL .*PICTURES.*\nFAIL .*species\.csv.*\nFAIL .*notes\.txt.*\nskip .*\nFAIL .*DISCORD_TOKEN.*\n$/,
  );
  expect(status).toBe(1);
});
