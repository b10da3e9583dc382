import { join, parse } from 'node:path';
import { LONGEST_TURN_SECONDS } from '../model/server.js';
import type { StatusPorts } from '../ops/status-server.js';
import { openSettings, type SettingName, type SettingSource, SettingsError } from './env-file.js';
import { readPath } from './env-path.js';
import { missingToken, platformSign, readPlatformPort } from './platform.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MAX_PORT = 65_535;
const MAX_SHARDS = 4096;

export interface Settings {
  token?: string;
  guildId?: string;
  /** With no version or final slash. */
  apiUrl?: string;
  /** `postgres://…`, or `sqlite://` and an absolute path. */
  databaseUrl: string;
  /** An absolute path, or none if no backups are taken. */
  backupDir?: string;
  /** The bot's id, if the host chose that folder, and so may have given it to another bot too. */
  backupOwner?: string;
  /** The day, as YYYY-MM-DD, on which a bot that has run before may start on an empty database. */
  startAfreshOn?: string;
  shards?: { ids: number[]; count: number };
  /** An absolute path. */
  packDir?: string;
  turnSeconds: number;
  challengeSeconds: number;
  pictures: boolean;
  /** Like the metrics port, 0 means any free one. */
  playgroundPort: number;
  metrics?: StatusPorts;
  logLevel: (typeof LOG_LEVELS)[number];
}

/** The environment wins over `.env`. No error repeats a value, since a secret may be pasted on the wrong line. */
export function loadSettings(env: NodeJS.ProcessEnv = process.env, cwd: string = process.cwd()): Settings {
  const source = openSettings(env, cwd);
  const databaseUrl = readDatabaseUrl(source, cwd);
  return {
    token: tidyToken(source),
    guildId: matching(source, 'DISCORD_GUILD_ID', /^\d{1,20}$/, "is not a server's id. Use Copy Server ID in Discord."),
    apiUrl: readApiUrl(source),
    databaseUrl,
    backupDir: readBackupDir(source, cwd),
    backupOwner: readBackupOwner(source),
    startAfreshOn: matching(source, 'START_AFRESH', /^\d{4}-\d\d-\d\d$/, "must be today's date, as YYYY-MM-DD."),
    shards: readShards(source, databaseUrl),
    packDir: readPackDir(source, cwd),
    turnSeconds: wholeNumber(source, 'TURN_SECONDS', 1, LONGEST_TURN_SECONDS) ?? 90,
    challengeSeconds: wholeNumber(source, 'CHALLENGE_SECONDS', 1, LONGEST_TURN_SECONDS) ?? 300,
    pictures: readPictures(source),
    playgroundPort: wholeNumber(source, 'PLAYGROUND_PORT', 0, MAX_PORT) ?? 3000,
    metrics: readMetrics(source),
    logLevel: readLogLevel(source),
  };
}

/** The settings for `start`, which must not open the playground for someone who meant to go live. */
export function loadLiveSettings(env: NodeJS.ProcessEnv, cwd: string, { requireToken = false } = {}): Settings {
  const settings = loadSettings(env, cwd);
  const token = readToken(openSettings(env, cwd));
  const sign = platformSign(env);
  if (!token && (requireToken || sign)) throw missingToken(sign);
  const port = readPlatformPort(env);
  // A host who has put the metrics on the platform's port has /healthz there already.
  if (port === undefined || port === settings.metrics?.port) return { ...settings, token };
  return { ...settings, token, metrics: { ...settings.metrics, healthPort: port } };
}

function matching(source: SettingSource, name: SettingName, form: RegExp, problem: string): string | undefined {
  const value = source.get(name);
  return value === undefined || form.test(value) ? value : source.refuse(name, problem);
}

function wholeNumber(source: SettingSource, name: SettingName, least: number, most: number): number | undefined {
  const value = source.get(name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  return source.refuse(name, `must be a whole number from ${least} to ${most}.`);
}

/** For the commands that would go live. The others do not mind another program's TOKEN in the same file. */
export function readToken(source: SettingSource): string | undefined {
  const token = tidyToken(source);
  const place = token === undefined && source.strayToken();
  if (!place) return token;
  throw new SettingsError(
    `${place}: this looks like the bot's token, but DISCORD_TOKEN is not set. Write it as DISCORD_TOKEN=value, or run: tallgrass playground`,
  );
}

function tidyToken(source: SettingSource): string | undefined {
  const token = source.get('DISCORD_TOKEN')?.replace(/^["'“‘<]*(Bot\s+)?["'“‘<]*|["'”’>]+$/gi, '');
  if (token === undefined || /^[\w.=+/-]+$/.test(token)) return token;
  return source.refuse(
    'DISCORD_TOKEN',
    "holds spaces or other characters that no token has. Copy it again from the Bot page of Discord's Developer Portal.",
  );
}

export function readApiUrl(source: SettingSource): string | undefined {
  const value = source.get('DISCORD_API_URL');
  if (value === undefined) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    return source.refuse(
      'DISCORD_API_URL',
      'must be an address such as http://127.0.0.1:8080/api, with no login or query.',
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '').replace(/\/v\d+$/, '');
}

export function readDatabaseUrl(source: SettingSource, cwd: string): string {
  const value = source.get('DATABASE_URL') ?? 'sqlite://storage/tallgrass.sqlite';
  const file = /^sqlite:\/\/(.+)$/i.exec(value)?.[1];
  if (file?.includes(':memory:')) source.refuse('DATABASE_URL', 'would lose every game at a restart. Name a file.');
  if (file) return `sqlite://${readPath(source, 'DATABASE_URL', file, cwd)}`;
  const postgres = /^postgres(?:ql)?:\/\/(.*)$/i.exec(value)?.[1];
  if (postgres === undefined) {
    return source.refuse('DATABASE_URL', 'must be sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE.');
  }
  // The driver allows a user with no host, for a Unix socket; the URL standard does not.
  if (postgres.includes('#') || !URL.canParse(`postgres://${postgres.replace('@/', '@socket/')}`)) {
    source.refuse('DATABASE_URL', 'is not a valid address. In a password, write # as %23, / as %2F and ? as %3F.');
  }
  return `postgres://${postgres}`;
}

export function readPackDir(source: SettingSource, cwd: string): string | undefined {
  const folder = source.get('PACK_DIR');
  return folder && readPath(source, 'PACK_DIR', folder, cwd);
}

export function readBackupDir(source: SettingSource, cwd: string): string | undefined {
  const folder = source.get('BACKUP_DIR');
  if (folder === undefined) {
    const file = /^sqlite:\/\/(.+)$/.exec(readDatabaseUrl(source, cwd))?.[1];
    return file && join(parse(file).dir, `${parse(file).name}-backups`);
  }
  if (/^(off|false|no|none|0)$/i.test(folder)) return undefined;
  if (/^(on|true|yes|1)$|^\w{2,}:\/\//i.test(folder))
    source.refuse('BACKUP_DIR', 'must be a folder on this machine, or off.');
  return readPath(source, 'BACKUP_DIR', folder, cwd);
}

/** A token starts with its bot's id, which is no secret and outlasts a reset. */
export function readBackupOwner(source: SettingSource): string | undefined {
  if (source.get('BACKUP_DIR') === undefined) return undefined;
  const id = Buffer.from(tidyToken(source)?.split('.')[0] ?? '', 'base64').toString();
  return /^\d{1,20}$/.test(id) ? id : undefined;
}

function readShards(source: SettingSource, databaseUrl: string): Settings['shards'] {
  const count = wholeNumber(source, 'DISCORD_SHARD_COUNT', 1, MAX_SHARDS);
  const list = source.get('DISCORD_SHARD_IDS');
  if (list === undefined) return count === undefined ? undefined : { ids: [...Array(count).keys()], count };
  if (count === undefined)
    return source.refuse('DISCORD_SHARD_IDS', 'needs DISCORD_SHARD_COUNT. Set that to the total.');

  const parts = list.split(/[\s,;[\]]+/).filter(Boolean);
  if (parts.length === 0 || !parts.every((part) => /^\d+$/.test(part) && Number(part) < count)) {
    source.refuse('DISCORD_SHARD_IDS', `must list numbers from 0 to ${count - 1}, with commas between them.`);
  }
  const ids = [...new Set(parts.map(Number))].sort((a, b) => a - b);
  if (ids.length < count && databaseUrl.startsWith('sqlite:')) {
    source.refuse(
      'DISCORD_SHARD_IDS',
      'leaves shards to other processes, which needs PostgreSQL. Set DATABASE_URL to postgres://…',
    );
  }
  return { ids, count };
}

function readPictures(source: SettingSource): boolean {
  const value = matching(source, 'PICTURES', /^(on|true|yes|1|off|false|no|0)$/i, 'must be on or off.');
  return !/^(off|false|no|0)$/i.test(value ?? 'on');
}

function readMetrics(source: SettingSource): Settings['metrics'] {
  const port = wholeNumber(source, 'METRICS_PORT', 0, MAX_PORT);
  const host = matching(
    source,
    'METRICS_HOST',
    /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i,
    'must be a host name or an IP address, with no port.',
  );
  return port === undefined ? undefined : { port, host: host ?? '127.0.0.1' };
}

function readLogLevel(source: SettingSource): Settings['logLevel'] {
  const value = source.get('LOG_LEVEL')?.toLowerCase() ?? 'info';
  return (
    LOG_LEVELS.find((level) => level === value) ??
    source.refuse('LOG_LEVEL', `must be one of ${LOG_LEVELS.join(', ')}.`)
  );
}
