import { parse } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { NOT_TEXT, UNDECODED } from '../pack/text.js';

export const SETTING_NAMES = [
  'DISCORD_TOKEN',
  'DISCORD_GUILD_ID',
  'DISCORD_API_URL',
  'DATABASE_URL',
  'BACKUP_DIR',
  'START_AFRESH',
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

const MAX_VALUE_LENGTH = 2000;
const TOKEN = /^[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}$/;
const COMMENT_LINE = /^(#|;|\/\/|rem\s)/i;
/** What other bots' guides call the token. */
export const TOKEN_ALIAS = /^(discord_?)?(bot_?|client_?)?token$/i;

/** One line that names the setting, where it was set, and the fix. It never holds a value. */
export class SettingsError extends Error {
  override name = 'SettingsError';
}

/** A line as dotenv expects it, from the forms that Windows' shells use. */
function plainForm(line: string): string {
  return line
    .replace(/^(export\s+|set\s+|\$env:)/i, '')
    .replace(/^["'“‘](\w+\s*=.*)["'”’]$/, '$1')
    .replace(/^(\w+)\s*:/, '$1=');
}

export function holdsToken(line: string): boolean {
  if (COMMENT_LINE.test(line)) return false;
  const [name, value] = Object.entries(parse(plainForm(line)))[0] ?? [];
  const named = name === undefined ? /DISCORD_TOKEN\W*[=:]\W*\w/i.test(line) : TOKEN_ALIAS.test(name) && value !== '';
  return named || (/discord|bot|^\W*token/i.test(name ?? line) && line.split(/[^\w.-]/).some(isToken));
}

export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** Undefined for a comment, a title or another program's setting. */
export function readLine(typed: string, place: string): { name: SettingName; value: string } | undefined {
  const refuse = (problem: string): never => {
    throw new SettingsError(`${place}: ${problem}`);
  };
  if (COMMENT_LINE.test(typed)) return undefined;
  if (typed.replace(/\s#.*/, '').includes('\0')) refuse(NOT_TEXT);
  const line = plainForm(typed);
  if (isToken(line.replace(/^Bot /, '')))
    refuse('this looks like a token with no name. Put DISCORD_TOKEN= in front of it.');

  const written = /^\w*/.exec(line)![0];
  const rest = line.slice(written.length).trimStart();
  const name = SETTING_NAMES.find((known) => known === written.toUpperCase());
  if (!rest.startsWith('=')) {
    const meant = nameInOtherForm(line);
    if (meant) refuse(`${meant} has other characters in or around its name. Write it as ${meant}=value.`);
    return name?.includes('_') ? refuse(`${name} has no "=". Write it as ${name}=value.`) : undefined;
  }
  if (!name) {
    const meant = SETTING_NAMES.find((known) => distance(known, written.toUpperCase()) <= (known.length > 8 ? 2 : 1));
    return meant && refuse(`there is no setting ${written}. Did you mean ${meant}?`);
  }
  if (rest.slice(1).trim().length > MAX_VALUE_LENGTH) {
    refuse(`${name} is over the limit of ${MAX_VALUE_LENGTH} characters. Paste it again.`);
  }
  if (/^=\s*[^\s"'`#]+#/.test(rest)) {
    refuse(`a # would cut ${name} short. Put the value in quotes, or a space before a comment.`);
  }
  // No setting spans lines, so a \n in double quotes is part of a Windows path.
  const value = (parse(line)[written] ?? '').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  if (value.includes(UNDECODED)) refuse(`${name} is not in UTF-8. Save the file again as UTF-8.`);
  return { name, value };
}

/** The setting in a line such as `- PACK_DIR=a` or `"PACK-DIR": "a"`. A token in such a line is `holdsToken`'s to find. */
function nameInOtherForm(line: string): SettingName | undefined {
  const words = /^([^=:]*)[=:]/.exec(line)?.[1]?.match(/\w+/g);
  return SETTING_NAMES.find((name) => name !== 'DISCORD_TOKEN' && name === words?.join('_').toUpperCase());
}
