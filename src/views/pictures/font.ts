import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, Path2D } from '@napi-rs/canvas';

// Each letter is traced once and then filled as a shape: quicker than laying out text, crisp at every whole scale,
// free of ligatures, and it lets our own signs stand among the letters.

export const GLYPH_SIZE = 8;

const SUBSETS = Object.entries({
  latin: /[ -~¡-¬®-ÿıŒœ‘’“”…–—]/,
  'latin-ext': /[Ā-ňŊ-ŢŤ-ž]/,
  cyrillic: /[Ѐ-џҐґ]/,
  greek: /[ΆΈ-ΊΌΎ-ΡΣ-ώ]/,
});

const SIGNS = {
  '♀': ['  ###', ' ## ##', ' ## ##', '  ###', '   #', ' #####', '   #'],
  '♂': ['   ####', '     ##', ' ### ##', '## ## #', '#   #', '## ##', ' ###'],
  '♥': [' ## ##', '#######', '#######', '#######', ' #####', '  ###', '   #'],
  '▶': [' ##', ' ###', ' ####', ' #####', ' ####', ' ###', ' ##'],
  '★': ['   #', '  ###', '#######', ' #####', '  ###', ' ## ##', ' #   #'],
};

// Bounded by the characters above, since nothing else is ever traced.
const glyphs = new Map(Object.entries(SIGNS).map(([sign, rows]) => [sign, stencil(rows)]));
const scratch = createCanvas(GLYPH_SIZE, GLYPH_SIZE).getContext('2d');

for (const [subset] of SUBSETS) {
  const file = `@fontsource/press-start-2p/files/press-start-2p-${subset}-400-normal.woff2`;
  if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), `pixel-${subset}`)) {
    throw new Error(`The font ${file} could not be read. Run npm install to restore it.`);
  }
}

function subsetOf(character: string): string | undefined {
  return SUBSETS.find(([, range]) => range.test(character))?.[0];
}

function canDraw(character: string): boolean {
  return glyphs.has(character) || subsetOf(character) !== undefined;
}

/** The text in characters that the font has: a letter loses an accent that it lacks, and anything else becomes "?". */
export function drawable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^ -~]/gu, (character) => [character, character.normalize('NFKD').charAt(0)].find(canDraw) ?? '?');
}

/** The shape of one character of drawable text. */
export function glyph(character: string): Path2D {
  const shape = glyphs.get(character) ?? trace(character);
  glyphs.set(character, shape);
  return shape;
}

function trace(character: string): Path2D {
  scratch.clearRect(0, 0, GLYPH_SIZE, GLYPH_SIZE);
  scratch.font = `${GLYPH_SIZE}px "pixel-${subsetOf(character)}"`;
  scratch.fillText(character, 0, GLYPH_SIZE);
  const { data } = scratch.getImageData(0, 0, GLYPH_SIZE, GLYPH_SIZE);
  const cells = Array.from({ length: GLYPH_SIZE }, (_, index) => index);
  const inked = (x: number, y: number) => (data[(y * GLYPH_SIZE + x) * 4 + 3] ?? 0) > 127;
  return stencil(cells.map((y) => cells.map((x) => (inked(x, y) ? '#' : ' ')).join('')));
}

function stencil(rows: string[]): Path2D {
  const path = new Path2D();
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) path.rect(run.index, y, run[0].length, 1);
  });
  return path;
}
