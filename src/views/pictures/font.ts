import { TRACED } from './glyphs.js';

// Letters are filled as bars: crisp at every whole scale, and our own signs stand among them.

export const GLYPH_SIZE = 8;

const SIGNS = {
  '♀': ['  ###', ' ## ##', ' ## ##', '  ###', '   #', ' #####', '   #'],
  '♂': ['   ####', '     ##', ' ### ##', '## ## #', '#   #', '## ##', ' ###'],
  '♥': [' ## ##', '#######', '#######', '#######', ' #####', '  ###', '   #'],
  '▶': [' ##', ' ###', ' ####', ' #####', ' ####', ' ###', ' ##'],
  '✦': ['   #', '   #', '  ###', '#######', '  ###', '   #', '   #'],
  '✓': ['', '      #', '     ##', '#   ##', '## ##', ' ###', '  #'],
  '★': ['   #', '  ###', '#######', ' #####', '  ###', ' ## ##', ' #   #'],
};

/** A letter's ink, as horizontal bars. */
type Glyph = { x: number; y: number; length: number }[];

const traced = new Map(
  TRACED.trim()
    .split(/\s/)
    .map((entry) => [String.fromCharCode(parseInt(entry.slice(0, 4), 16)), entry.slice(5)]),
);
// Letters join the signs as they are first used.
const glyphs = new Map(Object.entries(SIGNS).map(([sign, rows]) => [sign, stencil(rows)]));

function canDraw(character: string): boolean {
  return glyphs.has(character) || traced.has(character);
}

/** Without marks and invisible characters, and with one kind of space. */
export function visible(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\p{Zs}/gu, ' ');
}

/** The text in characters that the font has: a letter loses an accent that it lacks, and anything else becomes "?". */
export function drawable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return visible(text).replace(
    /[^ -~]/gu,
    (character) => [character, character.normalize('NFKD').charAt(0)].find(canDraw) ?? '?',
  );
}

/** The shape of one character of drawable text. */
export function glyph(character: string): Glyph {
  let shape = glyphs.get(character);
  if (!shape) glyphs.set(character, (shape = stencil(tracedRows(character))));
  return shape;
}

function tracedRows(character: string): string[] {
  const bytes = Buffer.from(traced.get(character)!, 'hex');
  return Array.from(bytes, (byte) => byte.toString(2).padStart(GLYPH_SIZE).replaceAll('1', '#'));
}

function stencil(rows: string[]): Glyph {
  return rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map((bar) => ({ x: bar.index, y, length: bar[0].length })));
}
