import type { Pair } from '../engine/sides.js';
import type { MessageAddress } from '../model/message-address.js';

export const MARKS: Pair<string> = ['🔴', '🔵'];

const FLOATING_ERROR = 1e-9;
/** Most names need no escaping, and one test is far quicker than five replacements. */
const PLAIN_WORDS = /^[A-Za-z\d ]*$/;
const CONTROL_CHARACTERS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Makes a name from a player or a pack show exactly as written: no markdown, mention, link or change of direction. */
export function literal(name: string): string {
  if (PLAIN_WORDS.test(name)) return name;
  return isolated(
    name
      .replace(CONTROL_CHARACTERS, ' ')
      .replace(/[\\*_~`|<>[\]#:/]|^\s*[-+]|(?<=^\s*\d+)\./g, (found) => `${found.slice(0, -1)}\\${found.slice(-1)}`)
      .replaceAll('@', '@\u200b'),
  );
}

/** A name where Discord reads no markdown, such as a menu. An Arabic or Hebrew one would reorder the text around it. */
export function isolated(name: string): string {
  const clean = name.replace(CONTROL_CHARACTERS, ' ');
  return RIGHT_TO_LEFT.test(clean) ? `\u2068${clean}\u2069` : clean;
}

export function bold(name: string): string {
  return `**${literal(name)}**`;
}

/** A line in small print. */
export function small(line: string): string {
  return `-# ${line}`;
}

/** Keeps a short phrase on one line. */
export function unbroken(phrase: string): string {
  return phrase.replaceAll(' ', '\u00a0');
}

type Part = string | false | undefined;

export function lines(...parts: Part[]): string {
  return present(parts).join('\n');
}

/** Whole sentences, side by side. */
export function paragraph(...sentences: Part[]): string {
  return present(sentences).join(' ');
}

/** Separate facts on one line. */
export function dotted(...facts: Part[]): string {
  return present(facts).join(' · ');
}

function present(parts: Part[]): string[] {
  return parts.filter((part) => typeof part === 'string');
}

/** To one decimal place at most. */
export function figure(value: number): number {
  return Math.round(value * 10) / 10;
}

/**
 * Damage comes in halves, so HP to a tenth always falls by just the damage that is shown. It is rounded up, so that a
 * living Pokémon never shows 0.
 */
export function shownHp(hp: number): number {
  return Math.max(Math.ceil(hp * 10 - FLOATING_ERROR) / 10, hp > 0 ? 0.1 : 0);
}

/** Discord words it in each reader's language. */
export function relativeTime(instant: number): string {
  return `<t:${Math.ceil(instant / 1000)}:R>`;
}

/** For a clock of minutes. Phones can freeze a relative time, so the time of day stands beside it. */
export function clockTime(instant: number): string {
  return `${relativeTime(instant)} (<t:${Math.ceil(instant / 1000)}:T>)`;
}

/** As `clockTime`, for what may be days away. */
export function dateTime(instant: number): string {
  return `${relativeTime(instant)} (<t:${Math.ceil(instant / 1000)}:f>)`;
}

export function channelLink({ serverId = '@me', channelId }: Omit<MessageAddress, 'messageId'>): string {
  return `https://discord.com/channels/${serverId}/${channelId}`;
}

export function messageLink(address: MessageAddress): string {
  return `${channelLink(address)}/${address.messageId}`;
}

/** Cuts at the end of a line where it can, so that no markdown is left open. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const lineEnd = text.lastIndexOf('\n', limit - 2);
  return lineEnd > 0 ? `${text.slice(0, lineEnd)}\n…` : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
