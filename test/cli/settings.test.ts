import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSettings, SETTING_NAMES, SettingsError } from '../../src/cli/env-file.js';
import { loadLiveSettings, loadSettings } from '../../src/cli/settings.js';
import { damaged, ENCODINGS, folderWith, overwrite } from '../pack/folders.js';

const SECRET = 'hunter2';
const POSTGRES = `DATABASE_URL=postgres://bot:${SECRET}@127.0.0.1/games`;
const FULL = `DISCORD_TOKEN=${SECRET}
DISCORD_GUILD_ID=123456789012345678
DISCORD_API_URL=http://127.0.0.1:1/api
${POSTGRES}
DISCORD_SHARD_IDS=2,0
DISCORD_SHARD_COUNT=4
PACK_DIR=Misty’s café
TURN_SECONDS=1
CHALLENGE_SECONDS=840
PICTURES=off
PLAYGROUND_PORT=0
METRICS_PORT=9100
METRICS_HOST=::1
LOG_LEVEL=debug
`;

const load = (text: string | Uint8Array, env = {}) => loadSettings(env, folderWith({ '.env': text }));

test.each([
  ['no file', undefined],
  ['.env.example', readFileSync('.env.example', 'utf8')],
  ['.env.example with every line in use', readFileSync('.env.example', 'utf8').replace(/^# (?=\w+=)/gm, '')],
])('%s gives the defaults', (_, text) => {
  const folder = folderWith({ '.env': text });
  expect(loadSettings({}, folder)).toEqual({
    databaseUrl: `sqlite://${join(folder, 'storage', 'tallgrass.sqlite')}`,
    backupDir: join(folder, 'storage', 'tallgrass-backups'),
    turnSeconds: 90,
    challengeSeconds: 300,
    pictures: true,
    playgroundPort: 3000,
    logLevel: 'info',
  });
});

test('one accent below English comments is read as UTF-8', () => {
  const comments = readFileSync('.env.example', 'utf8').split('\n\n')[0];
  expect(load(`${comments}\nPACK_DIR=josé\n`).packDir).toMatch(/josé$/);
});

test('.env.example lists every setting', () => {
  expect(readFileSync('.env.example', 'utf8').match(/\w+(?==)/g)).toEqual(SETTING_NAMES);
});

test.each<[string, (text: string) => string | Uint8Array]>([
  ...ENCODINGS,
  ['stray spaces', (text) => text.replace(/(.*)=(.*)/g, '  $1 = $2 ')],
  ['quotes and comments', (text) => text.replace(/=(.*)/g, '="$1" # note')],
  ["whole lines in quotes, from cmd.exe's echo", (text) => text.replace(/.+/g, '"$&" ')],
  ["cmd.exe's set", (text) => text.replace(/.+/g, 'set "$&"')],
  ['colons', (text) => text.replaceAll('=', ':')],
  ['a first try in quotes left in', (text) => `'DISCORD_TOKEN=old'\n${text}"TURN_SECONDS=5"`],
  ['export and lower case', (text) => text.replace(/^\w+/gm, (name) => `export ${name.toLowerCase()}`)],
  ["a title and another program's settings", (text) => `Pictures and more\n\nTZ=UTC\n${text}`],
  ['the empty line from the example left in', (text) => `${text}DISCORD_TOKEN=`],
])('every setting is read from a file with %s', (_, save) => {
  const folder = folderWith({ '.env': save(FULL) });
  expect(loadSettings({}, folder)).toEqual({
    token: SECRET,
    guildId: '123456789012345678',
    apiUrl: 'http://127.0.0.1:1/api',
    databaseUrl: `postgres://bot:${SECRET}@127.0.0.1/games`,
    shards: { ids: [0, 2], count: 4 },
    packDir: join(folder, 'Misty’s café'),
    turnSeconds: 1,
    challengeSeconds: 840,
    pictures: false,
    playgroundPort: 0,
    metrics: { port: 9100, host: '::1' },
    logLevel: 'debug',
  });
});

test.each(['"a.b-c"', "'a.b-c'", '“a.b-c”', 'Bot a.b-c', '"Bot a.b-c"', 'bot "a.b-c"', '<a.b-c>'])(
  'a token pasted as %s is tidied',
  (pasted) => {
    expect(load(`DISCORD_TOKEN=${pasted}`).token).toBe('a.b-c');
    expect(load('', { DISCORD_TOKEN: pasted }).token).toBe('a.b-c');
  },
);

test.each<[string, object]>([
  ['DISCORD_API_URL=http://127.0.0.1:1/api/v10/', { apiUrl: 'http://127.0.0.1:1/api' }],
  ['DISCORD_SHARD_COUNT=2', { shards: { ids: [0, 1], count: 2 } }],
  ['METRICS_PORT=0', { metrics: { port: 0, host: '127.0.0.1' } }],
  ['# The settings for the bot on the server\nPACK_DIR=rené', { packDir: expect.stringMatching(/rené$/) }],
  ['PICTURES=False', { pictures: false }],
  ['DATABASE_URL=postgresql://bot@/games?host=/tmp', { databaseUrl: 'postgres://bot@/games?host=/tmp' }],
])('%s', (line, expected) => {
  expect(load(line)).toMatchObject(expected);
});

test('a Windows path in double quotes keeps its backslashes', () => {
  const folder = folderWith({ '.env': 'PACK_DIR="C:\\new\\rules"' });
  expect(openSettings({}, folder).get('PACK_DIR')).toBe('C:\\new\\rules');
});

test.each(['# r\xe9glages \x81\0\nTURN_SECONDS=5', 'TURN_SECONDS=5 # dur\xe9e\0', 'OTHER=\xe9\nTURN_SECONDS=5'])(
  'a stray byte outside our values stops nothing: %j',
  (text) => {
    expect(load(Buffer.from(text, 'latin1')).turnSeconds).toBe(5);
  },
);

test.each([
  [Buffer.from('\nPACK_DIR=\xaf\xf3\xb3wik', 'latin1'), 'line 2: PACK_DIR is not in UTF-8'],
  [Buffer.from('\xa0DATABASE_URL=sqlite://club.sqlite', 'latin1'), 'line 1: DATABASE_URL has other characters'],
  [Buffer.from('# mine\nTURN_SECONDS=5\n', 'utf16le'), 'line 2: it is not a text file'],
])('bytes that would change or hide a setting are refused: %#', (bytes, message) => {
  expect(() => load(bytes)).toThrow(message);
});

test.each([
  ['${HOME}/club.sqlite', 'holds a variable'],
  ['club-$USER.sqlite', 'holds a variable'],
  ['%APPDATA%/club.sqlite', 'holds a variable'],
  ['~/club.sqlite', 'starts with ~'],
  ['club.sqlite ; ours', 'seems to end in a comment'],
  ['"club.sqlite"', 'has quotes'],
  ['club.sqlite;', 'has quotes, spaces or punctuation'],
  ['club.sqlite?mode=rwc', 'takes a plain path'],
  ['our%20club.sqlite', 'takes a plain path'],
])('the path %s is not taken for a new name', (path, message) => {
  expect(() => load(`DATABASE_URL=sqlite://${path}`)).toThrow(`line 1: DATABASE_URL ${message}`);
  expect(() => load('', { DATABASE_URL: `sqlite://${path}` })).toThrow(`DATABASE_URL ${message}`);
});

test.skipIf(process.platform === 'win32')('nor is a Windows path, elsewhere', () => {
  expect(() => load('DATABASE_URL=sqlite://storage\\club.sqlite')).toThrow('is a Windows path');
});

test.each([
  { DATABASE_URL: 'sqlite://club.sqlite # ours' },
  { DATABASE_URL: '"sqlite://club.sqlite" # ours' },
  { DATABASE_URL: 'postgres://bot@127.0.0.1/games # ours' },
  { PACK_DIR: 'mine # ours' },
  { BACKUP_DIR: 'mine # ours' },
  { TURN_SECONDS: '5 # quick' },
])('a comment passed on by docker --env-file is named: %j', (env) => {
  expect(() => load('', env)).toThrow(`In the environment: ${Object.keys(env)[0]} ends in a # comment`);
});

test('a database that already has an odd name is still opened', () => {
  const folder = folderWith({ 'club.sqlite # ours': '' });
  expect(loadSettings({ DATABASE_URL: 'sqlite://club.sqlite # ours' }, folder).databaseUrl).toBe(
    `sqlite://${join(folder, 'club.sqlite # ours')}`,
  );
});

test.each([
  ['DATABASE_URL=sqlite://data/club.sqlite', join('data', 'club-backups')],
  [POSTGRES, undefined],
  [`${POSTGRES}\nBACKUP_DIR=kept safe`, 'kept safe'],
  ['BACKUP_DIR=Off', undefined],
])('backups go where %j says', (text, path) => {
  const folder = folderWith({ '.env': text });
  expect(loadSettings({}, folder).backupDir).toBe(path && join(folder, path));
});

test.each(['~/backups', '${HOME}/backups', 'on', 's3://bucket/bot'])(
  'BACKUP_DIR=%s makes no folder of that name',
  (value) => {
    expect(() => load(`BACKUP_DIR=${value}`)).toThrow('line 1: BACKUP_DIR');
  },
);

test('the environment wins over the file, even when empty', () => {
  expect(load(FULL, { TURN_SECONDS: '5', DISCORD_TOKEN: '' })).toMatchObject({ turnSeconds: 5, token: undefined });
  expect(() => load(FULL, { TURN_SECONDS: '0' })).toThrow('In the environment: TURN_SECONDS must be');
});

test.each([
  ['TURN_SECONDS=841', 'line 1: TURN_SECONDS must be a whole number from 1 to 840'],
  ['\nCHALLENGE_SECONDS=1.5', 'line 2: CHALLENGE_SECONDS must be a whole number'],
  ['PLAYGROUND_PORT=65536', 'PLAYGROUND_PORT must be a whole number from 0 to 65535'],
  ['METRICS_HOST=localhost:80', 'METRICS_HOST must be a host name or an IP address, with no port'],
  [`DISCORD_TOKEN=my ${SECRET}`, 'DISCORD_TOKEN holds spaces'],
  [`DISCORD_TOKEN=${'"'.repeat(3000)}x`, 'line 1: DISCORD_TOKEN is over the limit of 2000 characters'],
  [`DISCORD_TOKN=${SECRET}`, 'line 1: there is no setting DISCORD_TOKN. Did you mean DISCORD_TOKEN?'],
  [`DISCORD_TOKEN ${SECRET}`, 'DISCORD_TOKEN has no "="'],
  [`DISCORD_TOKEN=\n${SECRET.repeat(3)}.${SECRET}.${SECRET.repeat(3)}`, 'line 2: this looks like a token with no name'],
  [`DISCORD_TOKEN=a\nDISCORD_TOKEN=${SECRET}`, 'line 2: DISCORD_TOKEN already has another value'],
  [`DISCORD_GUILD_ID=${SECRET}`, "DISCORD_GUILD_ID is not a server's id"],
  [`DISCORD_API_URL=http://a:${SECRET}@127.0.0.1`, 'DISCORD_API_URL must be an address'],
  [`DATABASE_URL=mysql://a:${SECRET}@127.0.0.1`, 'DATABASE_URL must be sqlite://FILE or postgres://'],
  [`DATABASE_URL=postgres://a:${SECRET}#1@127.0.0.1`, 'a # would cut DATABASE_URL short'],
  [`DATABASE_URL="postgres://a:${SECRET}/1@127.0.0.1"`, 'In a password, write # as %23'],
  ['DATABASE_URL=sqlite://:memory:', 'would lose every game'],
  ['- DATABASE_URL=sqlite://club.sqlite', 'Write it as DATABASE_URL=value'],
  ['"database-url": "sqlite://club.sqlite",', 'Write it as DATABASE_URL=value'],
  ['DISCORD_SHARD_IDS=0', 'needs DISCORD_SHARD_COUNT'],
  ['DISCORD_SHARD_IDS=0\nDISCORD_SHARD_COUNT=2', 'needs PostgreSQL'],
  [
    `${POSTGRES}\nDISCORD_SHARD_IDS=2\nDISCORD_SHARD_COUNT=2`,
    'line 2: DISCORD_SHARD_IDS must list numbers from 0 to 1',
  ],
  [`PICTURES=${SECRET}`, 'PICTURES must be on or off'],
  [`LOG_LEVEL=${SECRET}`, 'LOG_LEVEL must be one of'],
  ['#'.repeat(64 * 1024 + 1), '.env: it is over the limit of 64 KB'],
])('refusal %# names its cause and no secret', (text, message) => {
  expect(() => load(text)).toThrow(message);
  expect(() => load(text)).not.toThrow(SECRET);
});

const TOKEN = `${SECRET.repeat(3)}.${SECRET}.${SECRET.repeat(3)}`;

test.each([
  `TOKEN=${SECRET}`,
  `"BOT_TOKEN=${SECRET}" `,
  `discord_bot_token: ${SECRET}`,
  `MY_BOT=${TOKEN}`,
  `"token": "${TOKEN}",`,
  `- DISCORD_TOKEN=${SECRET}`,
  `"DISCORD_TOKEN"="${SECRET}"`,
])('%s stops only a start with no DISCORD_TOKEN', (line) => {
  const folder = folderWith({ '.env': `DISCORD_TOKEN=\n${line}` });
  expect(() => loadLiveSettings({}, folder)).toThrow(/line 2: .* Write it as DISCORD_TOKEN=value/);
  expect(() => loadLiveSettings({}, folder)).not.toThrow(SECRET);
  expect(loadLiveSettings({ DISCORD_TOKEN: 'a' }, folder).token).toBe('a');
  expect(loadLiveSettings({ DISCORD_TOKEN: '' }, folder).token).toBeUndefined();
  expect(loadSettings({}, folder).token).toBeUndefined();
});

test("a token under another name in the environment is pointed out, and other programs' are left alone", () => {
  expect(() => loadLiveSettings({ BOT_TOKEN: TOKEN }, folderWith())).toThrow('In the environment, as BOT_TOKEN');
  const folder = folderWith({ '.env': `# DISCORD_TOKEN=${TOKEN}\nGITHUB_TOKEN=a\nSESSION=${TOKEN}\nTOKEN=` });
  expect(loadLiveSettings({ TOKEN: 'a' }, folder).token).toBeUndefined();
});

test('a file that Notepad saved as .env.txt is pointed out', () => {
  expect(() => loadSettings({}, folderWith({ '.env.txt': FULL }))).toThrow('Rename this file');
});

test('a damaged file is refused in one line with no secret, or gives usable settings', () => {
  const folder = folderWith();
  const check = (content: string | Uint8Array) => {
    overwrite(join(folder, '.env'), content);
    let settings: ReturnType<typeof load>;
    try {
      settings = loadSettings({}, folder);
    } catch (error) {
      expect(error).toBeInstanceOf(SettingsError);
      expect((error as Error).message).toMatch(/^\P{Cc}+\.env( line \d+)?: \P{Cc}+$/u);
      expect((error as Error).message).not.toContain(SECRET);
      return;
    }
    expect(settings.databaseUrl).toMatch(/^(sqlite|postgres):\/\//);
    expect(settings.turnSeconds).toBeGreaterThanOrEqual(1);
    expect(settings.token ?? 'none').toMatch(/^[!-~]+$/);
  };
  fc.assert(fc.property(damaged(FULL), check), { seed: 1, numRuns: 300 });
});
