import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translator } from '../../src/i18n/translator.js';
import { hpBar } from '../../src/views/figures.js';
import { bold, clip, isolated, literal, shownHp } from '../../src/views/text.js';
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
  expect(hpBar(translator('en'), 0.25, 100)).toBe('`█░░░░░░░░░` 0.3/100 HP');
  expect(hpBar(translator('en'), -3, 100)).toBe('`░░░░░░░░░░` 0/100 HP');
});

test('shown HP falls by exactly the damage shown, which comes in halves', () => {
  const evolved = fc.tuple(fc.integer({ min: 1, max: 4000 }), fc.constantFrom(0.1, 0.5, 1, 1.5, 2.25, 3.375));
  fc.assert(
    fc.property(evolved, fc.integer({ min: 0, max: 200 }), ([base, factor], halves) => {
      const [left, damage] = [base * factor, halves / 2];
      expect(shownHp(left + damage) - damage).toBeCloseTo(shownHp(left), 6);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['محمد', 'דוד 7', 'Ash \u200f', '𞤀𞤣𞤤𞤢𞤥'])('the right-to-left name %s is isolated, once', (name) => {
  expect(bold(name)).toBe(`**\u2068${name}\u2069**`);
  expect(isolated(`\u2069${name}`)).toBe(`\u2068 ${name}\u2069`);
});
