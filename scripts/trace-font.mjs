// `node scripts/trace-font.mjs` writes src/views/pictures/glyphs.ts, so that the bot needs no font file or rasteriser.
import { readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const FONT = 'node_modules/@fontsource/press-start-2p';
const SIZE = 8;
const IN_A_LINE = 5;

/** The characters to take from each of the font's files. */
const SUBSETS = {
  latin: /[ -~¡-¬®-ÿıŒœ‘’‚“”„…–—]/g,
  'latin-ext': /[Ā-İĲ-ňŊ-őŔ-ŢŤ-ž]/g,
  cyrillic: /[Ѐ-џҐґ]/g,
  greek: /[ΆΈ-ΊΌΎ-ΡΣ-ώ]/g,
};

/** A character's rows from the top, a byte each, in hexadecimal. */
function trace(character, family) {
  const context = createCanvas(SIZE, SIZE).getContext('2d');
  context.font = `${SIZE}px "${family}"`;
  context.fillText(character, 0, SIZE);
  const { data } = context.getImageData(0, 0, SIZE, SIZE);
  const rows = Buffer.alloc(SIZE);
  for (let at = 0; at < SIZE * SIZE; at++) if (data[at * 4 + 3] > 127) rows[at >> 3] |= 128 >> (at & 7);
  return rows.toString('hex');
}

function traceSubset([subset, range]) {
  const [file, family] = [`${FONT}/files/press-start-2p-${subset}-400-normal.woff2`, `pixel-${subset}`];
  if (!GlobalFonts.registerFromPath(file, family)) throw new Error(`${file} could not be read. Run npm ci.`);
  return String.fromCharCode(...Array(0x2100).keys())
    .match(range)
    .map((character) => `${character.charCodeAt(0).toString(16).padStart(4, '0')}:${trace(character, family)}`);
}

const glyphs = Object.entries(SUBSETS).flatMap(traceSubset).sort();
const lines = [];
while (glyphs.length > 0) lines.push(glyphs.splice(0, IN_A_LINE).join(' '));

writeFileSync(
  process.argv[2] ?? 'src/views/pictures/glyphs.ts',
  `// Written by scripts/trace-font.mjs. Do not edit.

/*! These letters are traced from the font Press Start 2P, and stay under its licence:

${readFileSync(`${FONT}/LICENSE`, 'utf8')
  .replace(/[ \r]+$/gm, '')
  .trim()}
*/

/** Each is a code point, then eight rows from the top: a byte a row, its highest bit on the left. */
export const TRACED: string = \`
${lines.join('\n')}
\`;
`,
);
