import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { drawable, glyph } from '../../src/views/pictures/font.js';
import { times } from './helpers.js';

/** The lit cells of a character's square, counted row by row. */
const ink = (character) => glyph(character).flatMap(({ x, y, length }) => times(length, (step) => y * 8 + x + step));

function inkInFont(character) {
  const file = 'node_modules/@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2';
  GlobalFonts.registerFromPath(file, 'pixel');
  const context = Object.assign(createCanvas(8, 8).getContext('2d'), { font: '8px pixel' });
  context.fillText(character, 0, 8);
  const { data } = context.getImageData(0, 0, 8, 8);
  return times(64, (cell) => cell).filter((cell) => data[cell * 4 + 3] > 127);
}

test('the committed letters are what tracing the font gives', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-font-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, ['scripts/trace-font.mjs', join(folder, 'glyphs.ts')]);
  expect(readFileSync('src/views/pictures/glyphs.ts', 'utf8')).toBe(readFileSync(join(folder, 'glyphs.ts'), 'utf8'));
});

test.each(['F', 'g', '7', 'É', '_'])('%s is drawn as the font has it', (character) => {
  expect(ink(character)).toEqual(inkInFont(character));
});

test('nothing that can be written is blank or a missing-glyph box', () => {
  const characters = new Set(drawable(String.fromCharCode(...Array(0x2800).keys())));
  // Unassigned in Unicode, so the font draws its box.
  const wrong = [inkInFont('\u0378').join(), ''];
  characters.delete(' ');
  expect(characters.size).toBeGreaterThan(400);
  expect([...characters].filter((character) => wrong.includes(ink(character).join()))).toEqual([]);
});
