import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile, UnreadableFile } from '../pack/text.js';
import {
  holdsToken,
  isToken,
  readLine,
  SETTING_NAMES,
  type SettingName,
  SettingsError,
  TOKEN_ALIAS,
} from './env-line.js';

export { SETTING_NAMES, type SettingName, SettingsError };

const MAX_KILOBYTES = 64;
const COMMENT_IN_VALUE =
  'ends in a # comment, which docker --env-file and systemd pass on as part of the value. Give the comment its own line.';

export interface SettingSource {
  /** Undefined when the setting is absent or empty. */
  get(name: SettingName): string | undefined;
  refuse(name: SettingName, problem: string): never;
  /** Where a bot token seems to have been put, under another name or in a form that is not read. */
  strayToken(): string | undefined;
}

interface Entry {
  value: string;
  /** Where it was set, for messages. */
  place: string;
  /** The whole line is in quotes, as cmd.exe's `echo` writes it. A plain line for the same setting wins. */
  echoed?: boolean;
}

/** The settings in the folder's `.env`, if it has one, overridden by those in the environment. */
export function openSettings(env: NodeJS.ProcessEnv, cwd: string): SettingSource {
  const path = join(cwd, '.env');
  const lines = readLines(path).map((line, index) => ({ line: line.trim(), place: `${path} line ${index + 1}` }));
  const entries = readEntries(lines);
  for (const name of SETTING_NAMES) {
    // Docker and some hosting panels pass a value's quotes along with it.
    const value = env[name]?.trim().replace(/^(["'])(.*)\1$/, '$2');
    if (value !== undefined) entries.set(name, { value, place: 'In the environment' });
  }
  return {
    get: (name) => entries.get(name)?.value.trim() || undefined,
    refuse(name, problem) {
      const commented = /(^|\s)#/.test(env[name] ?? '');
      throw new SettingsError(`${entries.get(name)?.place}: ${name} ${commented ? COMMENT_IN_VALUE : problem}`);
    },
    strayToken() {
      // An empty DISCORD_TOKEN in the environment asks for the playground.
      if (entries.has('DISCORD_TOKEN')) return undefined;
      const alias = Object.keys(env).find((name) => TOKEN_ALIAS.test(name) && isToken(env[name] ?? ''));
      return lines.find(({ line }) => holdsToken(line))?.place ?? (alias && `In the environment, as ${alias}`);
    },
  };
}

function readEntries(lines: { line: string; place: string }[]): Map<SettingName, Entry> {
  const entries = new Map<SettingName, Entry>();
  for (const { line, place } of lines) {
    const setting = readLine(line, place);
    if (!setting?.value) continue;
    const echoed = /^["'“‘]/.test(line);
    const earlier = entries.get(setting.name);
    if (earlier && !earlier.echoed && echoed) continue;
    if (earlier && !earlier.echoed && earlier.value !== setting.value) {
      throw new SettingsError(`${place}: ${setting.name} already has another value above. Remove one of the two.`);
    }
    entries.set(setting.name, { value: setting.value, place, echoed });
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
