import type { Format } from '../engine/line.js';
import type { Criterion } from '../engine/rules.js';
import type { Pair } from '../engine/sides.js';
import { SPECIAL } from '../engine/turn.js';

export const MARKS: Pair<string> = ['🔴', '🔵'];

const CRITERION_NAMES: Record<Criterion, string> = {
  level: 'level',
  hp: 'HP',
  attack: 'attack',
  defence: 'defence',
  speed: 'speed',
};
const BAR_LENGTH = 10;

/** Makes a name from a player or a pack show exactly as written: no markdown, mention, link or change of direction. */
export function literal(name: string): string {
  return name
    .replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ')
    .replace(/[\\*_~`|<>[\]#:/]|^\s*[-+]|(?<=^\s*\d+)\./g, (found) => `${found.slice(0, -1)}\\${found.slice(-1)}`)
    .replaceAll('@', '@\u200b');
}

export function bold(name: string): string {
  return `**${literal(name)}**`;
}

/** Keeps a short phrase on one line. */
export function unbroken(phrase: string): string {
  return phrase.replaceAll(' ', '\u00a0');
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

/** To one decimal place at most. */
export function figure(value: number): string {
  return String(Math.round(value * 10) / 10);
}

/** Rounded up, so that a living Pokémon never shows 0. */
export function shownHp(hp: number): number {
  return Math.max(0, Math.ceil(hp));
}

export function hpBar(hp: number, maxHp: number): string {
  const full = Math.min(BAR_LENGTH, Math.max(0, Math.ceil((hp / maxHp) * BAR_LENGTH)));
  return `\`${'█'.repeat(full)}${'░'.repeat(BAR_LENGTH - full)}\` ${shownHp(hp)}/${shownHp(maxHp)} HP`;
}

export function hearts(lives: number): string {
  return lives === 0 ? 'no lives' : `${'❤️'.repeat(Math.min(lives, 5))} ${plural(lives, 'life', 'lives')}`;
}

/** Discord keeps this current without any edit. */
export function relativeTime(instant: number): string {
  return `<t:${Math.ceil(instant / 1000)}:R>`;
}

export function choiceName(letter: string): string {
  return letter === SPECIAL ? 'Special' : 'Attack';
}

export function formatName({ mode, criterion }: Format): string {
  return mode === 'optimise' ? `Optimise by ${CRITERION_NAMES[criterion]}` : capitalised(mode);
}

export function formatRule({ mode, criterion }: Format): string {
  if (mode === 'set') return 'A fighter stays in until it faints. Special reverses the front half of your line.';
  if (mode === 'rotate')
    return 'A fighter goes to the back after each turn. Special then reverses the back half of your line.';
  return `The lowest ${CRITERION_NAMES[criterion]} fights first, until Special flips the order.`;
}

/** Cuts at the end of a line where it can, so that no markdown is left open. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const lineEnd = text.lastIndexOf('\n', limit - 2);
  return lineEnd > 0 ? `${text.slice(0, lineEnd)}\n…` : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
