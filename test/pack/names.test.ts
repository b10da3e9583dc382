import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPack } from '../../src/pack/load.js';
import { matchSpecies, searchSpecies } from '../../src/pack/names.js';

const pack = loadPack();
const packOf = (...lines: string[]) => ({
  ...pack,
  species: lines.map((line) => ({ ...pack.species[0], name: line.split('>')[0], line: line.split('>') })),
});

function outcome(text: string, among = pack) {
  const match = matchSpecies(among, text);
  return 'found' in match ? match.found.name : [match.problem, ...match.suggestions.map(({ name }) => name)];
}

test.each([
  ['  PIKACHU ', 'Pikachu'],
  ['píkachú', 'Pikachu'],
  ['Ｐｉｋａｃｈｕ', 'Pikachu'],
  ['mr mime', 'Mr. Mime'],
  ["farfetch'd", 'Farfetch’d'],
  ['Farfetchʼd', 'Farfetch’d'],
  ['farfetchd', 'Farfetch’d'],
  ['nidoran-f', 'Nidoran♀'],
  ['Nidoran♀️', 'Nidoran♀'],
  ['nidoran female', 'Nidoran♀'],
  ['nidoran :male_sign:', 'Nidoran♂'],
  ['Nidoran (M)', 'Nidoran♂'],
  ['charizard', 'Charmander'],
  ['mew', 'Mew'],
  ['nidoran', ['ambiguous', 'Nidoran♀', 'Nidoran♂']],
  ['pikahcu', ['unknown', 'Pikachu']],
  ['bulba', ['unknown', 'Bulbasaur']],
  ['gyrados', ['unknown', 'Magikarp']],
  ['qqqqqq', ['unknown']],
  ['?!', ['unknown']],
])('%j means %j', (text, expected) => {
  expect(outcome(text)).toEqual(expected);
});

test("other packs' spellings and shared forms", () => {
  const other = packOf('Nidoran(F)', 'Nidoran(M)', 'Ant>Queen', 'Bee>Queen', 'Egg>Bee', 'カラ', 'ガラ');
  expect(outcome('Nidoran♀️', other)).toBe('Nidoran(F)');
  expect(outcome('nidoran', other)).toEqual(['ambiguous', 'Nidoran(F)', 'Nidoran(M)']);
  expect(outcome('queen', other)).toEqual(['ambiguous', 'Ant', 'Bee']);
  expect(outcome('bee', other)).toBe('Bee');
  expect(outcome('ガラ', other)).toBe('ガラ');
});

test.each([
  ['', 3, ['Abra', 'Aerodactyl', 'Articuno']],
  ['char', 25, ['Charmander']],
  ['chari', 25, ['Charizard']],
  ['mew', 25, ['Mew', 'Mewtwo']],
  ['ra', 3, ['Rattata', 'Raichu', 'Rapidash']],
  ['chu', 25, ['Pikachu']],
  ['squrt', 1, ['Squirtle']],
])('searching %j for %d gives %j', (text, limit, forms) => {
  expect(searchSpecies(pack, text, limit).map(({ form }) => form)).toEqual(forms);
});

test('every form finds its own line', () => {
  for (const species of pack.species) {
    for (const form of species.line) {
      expect(matchSpecies(pack, form)).toEqual({ found: species });
      expect(searchSpecies(pack, form, 1)).toEqual([{ species, form }]);
    }
  }
});

test('any text gives a few distinct species from the pack', () => {
  const check = (text: string) => {
    const match = matchSpecies(pack, text);
    const matched = 'found' in match ? [match.found] : match.suggestions;
    for (const found of [matched, searchSpecies(pack, text, 3).map(({ species }) => species)]) {
      expect(pack.species.filter((species) => found.includes(species))).toHaveLength(found.length);
      expect(found.length).toBeLessThanOrEqual(3);
    }
  };
  const texts = fc.oneof(fc.string(), fc.string({ unit: 'binary', maxLength: 300, size: 'max' }));
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 500 });
});
