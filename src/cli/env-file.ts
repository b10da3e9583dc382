import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { readTextFile, UnreadableFile } from '../pack/text.js';

export const SETTING_NAMES = [
  'DISCORD_TOKEN',
  'DISCORD_GUILD_ID',
  'DISCORD_API_URL',
  'DATABASE_URL',
  'DISCORD_SHARD_IDS',
  'DISCORD_SHARD_COUNT',
  'PACK_DIR',
  'TURN_SECONDS',
  'CHALLENGE_SECONDS',
  'PICTURES',
  'PLAYGROUND_PORT',
  'METRICS_PORT',
  'METRICS_HOST',
  'LOG_LEVEL',
] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

const MAX_KILOBYTES = 64;
const MAX_VALUE_LENGTH = 2000;

/** One line that names the setting, where it was set, and the fix. It never holds a value. */
export class SettingsError extends Error {
  override name = 'SettingsError';
}

export interface SettingSource {
  /** Undefined when the setting is absent or empty. */
  get(name: SettingName): string | undefined;
  refuse(name: SettingName, problem: string): never;
}

interface Entry {
  value: string;
  /** Where it was set, for messages. */
  place: string;
}

/** The settings in the folder's `.env`, if it has one, overridden by those in the environment. */
export function openSettings(env: NodeJS.ProcessEnv, cwd: string): SettingSource {
  const entries = readEntries(join(cwd, '.env'));
  for (const name of SETTING_NAMES) {
    // Docker and some hosting panels pass a value's quotes along with it.
    const value = env[name]?.trim().replace(/^(["'])(.*)\1$/, '$2');
    if (value !== undefined) entries.set(name, { value, place: 'In the environment' });
  }
  return {
    get: (name) => entries.get(name)?.value.trim() || undefined,
    refuse(name, problem) {
      throw new SettingsError(`${entries.get(name)?.place}: ${name} ${problem}`);
    },
  };
}

function readEntries(path: string): Map<SettingName, Entry> {
  const entries = new Map<SettingName, Entry>();
  for (const [index, line] of readLines(path).entries()) {
    const place = `${path} line ${index + 1}`;
    const setting = readLine(line.trim(), place);
    if (!setting?.value) continue;
    const earlier = entries.get(setting.name);
    if (earlier && earlier.value !== setting.value) {
      throw new SettingsError(`${place}: ${setting.name} already has another value above. Remove one of the two.`);
    }
    entries.set(setting.name, { value: setting.value, place });
  }
  return entries;
}

function readLines(path: string): string[] {
  try {
    const text = readTextFile(path, MAX_KILOBYTES);
    if (text === undefined && statSync(`${path}.txt`, { throwIfNoEntry: false })) {
      throw new SettingsError(`${path}.txt: settings are read from .env. Rename this file, without the .txt.`);
    }
    return text?.split('\n') ?? [];
  } catch (error) {
    throw error instanceof UnreadableFile ? new SettingsError(`${path}: ${error.message}`) : error;
  }
}

/** Undefined for a comment, a title or another program's setting. */
function readLine(line: string, place: string): { name: SettingName; value: string } | undefined {
  if (/^(Bot )?[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}$/.test(line)) {
    throw new SettingsError(`${place}: this looks like a token with no name. Put DISCORD_TOKEN= in front of it.`);
  }
  const [, written = '', sign, rest = ''] = /^(?:export\s+|set\s+|\$env:)?(\w+)\s*([=:]?)\s*(.*)$/is.exec(line) ?? [];
  const name = SETTING_NAMES.find((known) => distance(known, written.toUpperCase()) <= (known.length > 8 ? 2 : 1));
  const exact = SETTING_NAMES.find((known) => known === written.toUpperCase());
  if (!name || (!sign && !(exact && written.includes('_')))) return undefined;
  if (!exact) throw new SettingsError(`${place}: there is no setting ${written}. Did you mean ${name}?`);
  if (!sign) throw new SettingsError(`${place}: ${exact} has no "=". Write it as ${exact}=value.`);
  if (rest.length > MAX_VALUE_LENGTH) {
    throw new SettingsError(`${place}: ${exact} is over the limit of ${MAX_VALUE_LENGTH} characters. Paste it again.`);
  }
  if (/^[^\s"'`#]+#/.test(rest)) {
    throw new SettingsError(
      `${place}: a # would cut ${exact} short. Put the value in quotes, or a space before a comment.`,
    );
  }
  // No setting spans lines, so a \n in double quotes is part of a Windows path.
  const value = (parse(`VALUE=${rest}`).VALUE ?? '').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return { name: exact, value };
}
