import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { loadPack } from '../../src/pack/load.js';
import { typeColour } from '../../src/views/pictures/colours.js';
import { drawable } from '../../src/views/pictures/font.js';
import { loadSprite, spriteFile } from '../../src/views/pictures/sprites.js';

test('every form in the shipped pack has sprites of its own', () => {
  const forms = new Set(loadPack().species.flatMap((species) => species.line));
  expect(forms.size).toBeGreaterThan(140);
  for (const size of ['portrait', 'icon'] as const) {
    for (const form of forms) expect(loadSprite(form, size)?.width, form).toBeGreaterThan(8);
    for (const form of forms) expect(spriteFile(form, size, true), form).toContain('shiny');
    expect(new Set([...forms].map((form) => spriteFile(form, size))).size).toBe(forms.size);
  }
});

test.each([
  ['nidoran-f.png', ['Nidoran♀', 'Nidoran(F)', 'Nidoran-F', 'nidoran female', 'Nidoran ♀️']],
  ['nidoran-m.png', ['Nidoran♂', 'Nidoran (M)', 'Nidoran Male']],
  ['mr-mime.png', ['Mr. Mime', 'MrMime']],
  ['farfetchd.png', ['Farfetch’d', "Farfetch'd", 'Farfetchd']],
  ['flabebe.png', ['Flabébé']],
])('%s is found under any spelling', (file, names) => {
  for (const name of names) expect(basename(spriteFile(name, 'portrait') ?? ''), name).toBe(file);
});

test.each(['../egg', '../shiny/pikachu', 'female/pikachu', '../../items/ball/poke', '..', '', '__proto__', 'Mew二'])(
  'the name "%s" reaches no file',
  (name) => {
    expect([spriteFile(name, 'portrait'), spriteFile(name, 'icon')]).toEqual([undefined, undefined]);
  },
);

test.each([
  ['Nidoran♀️', 'Nidoran♀'],
  ['Flabe\u0301be\u0301', 'Flabébé'],
  ['Łódź Мяу', 'Łódź Мяу'],
  ['Việt', 'Viet'],
  ['Mew二🐲\n', 'Mew???'],
])('%j is written as %j', (text, written) => {
  expect(drawable(text)).toBe(written);
});

test('types have colours of their own, whatever the case', () => {
  const types = [...new Set(loadPack().species.map((species) => species.type)), 'Cosmic', 'Sound', 'constructor'];
  expect(new Set(types.map(typeColour)).size).toBe(types.length);
  for (const type of types) {
    expect(typeColour(type.toUpperCase())).toBe(typeColour(type));
    expect(typeColour(type) & 0xffffff).toBe(typeColour(type));
  }
});
