import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translator } from '../../src/i18n/translator.js';
import { hpBar } from '../../src/views/figures.js';
import { bold, clip, literal } from '../../src/views/text.js';
import { readAsDiscord } from './markdown.js';

const PIECES = [
  '*',
  '**',
  '_',
  '~~',
  '`',
  '||',
  '\\',
  '> ',
  '# ',
  '-# ',
  '- ',
  '1. ',
  '[a](b)',
  '<@1>',
  '<#1>',
  '<t:1:R>',
];
const names = fc
  .array(fc.constantFrom(...PIECES, '@everyone', 'https://a.bc', ':fire:', '/', 'Ash'), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join('').trim());

test('a name reads as it was written, alone or in bold', () => {
  fc.assert(
    fc.property(names, (name) => {
      expect(readAsDiscord(literal(name))).toBe(name);
      expect(readAsDiscord(`${bold(name)} wins`)).toBe(`${name} wins`);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(literal('a\nb\u202ec')).toBe('a b c');
});

test('clipping cuts between lines, and never through a character', () => {
  expect(clip('one\ntwo', 7)).toBe('one\ntwo');
  expect(clip('one\n**two three**', 12)).toBe('one\n…');
  expect(clip('a🔥🔥', 3)).toBe('a…');
});

test('a living Pokémon never shows 0 HP or an empty bar', () => {
  expect(hpBar(translator('en'), 0.25, 100)).toBe('`█░░░░░░░░░` 1/100 HP');
  expect(hpBar(translator('en'), -3, 100)).toBe('`░░░░░░░░░░` 0/100 HP');
});
