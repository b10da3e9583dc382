import { decodeGlyph } from './decoder.js';

// Each letter is traced once and then filled as bars: crisp at every whole scale, and our own signs stand among them.

export const GLYPH_SIZE = 8;

const SUBSETS = Object.entries({
  latin: /[ -~¡-¬®-ÿıŒœ‘’‚“”„…–—]/,
  'latin-ext': /[Ā-ňŊ-ŢŤ-ž]/,
  cyrillic: /[Ѐ-џҐґ]/,
  greek: /[ΆΈ-ΊΌΎ-ΡΣ-ώ]/,
});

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

// Bounded by the characters above, since nothing else is ever traced.
const glyphs = new Map(Object.entries(SIGNS).map(([sign, rows]) => [sign, stencil(rows)]));

function subsetOf(character: string): string | undefined {
  return SUBSETS.find(([, range]) => range.test(character))?.[0];
}

function canDraw(character: string): boolean {
  return glyphs.has(character) || subsetOf(character) !== undefined;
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
  if (!shape) glyphs.set(character, (shape = trace(character)));
  return shape;
}

function trace(character: string): Glyph {
  const { rgba } = decodeGlyph(character, subsetOf(character) ?? 'latin', GLYPH_SIZE);
  const cells = Array.from({ length: GLYPH_SIZE }, (_, index) => index);
  const inked = (x: number, y: number) => rgba[(y * GLYPH_SIZE + x) * 4 + 3]! > 127;
  return stencil(cells.map((y) => cells.map((x) => (inked(x, y) ? '#' : ' ')).join('')));
}

function stencil(rows: string[]): Glyph {
  return rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map((bar) => ({ x: bar.index, y, length: bar[0].length })));
}
