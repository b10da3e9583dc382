import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import type pokemon from 'pokemon';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadPack } from '../../src/pack/load.js';
import { matchSpecies, searchSpecies } from '../../src/pack/names.js';
import { NAME_LANGUAGES, officialName, speciesNamer } from '../../src/pack/official-names.js';

const pack = loadPack();
const packOf = (...lines: string[]) => ({
  ...pack,
  species: lines.map((line) => ({ ...pack.species[0], name: line.split('>')[0], line: line.split('>') })),
});

function outcome(text: string, among = pack, language = 'en') {
  const match = matchSpecies(among, text, language);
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
  ['Glurak', 'Charmander'],
  ['salameche', 'Charmander'],
  ['ﾋﾟｶﾁｭｳ', 'Pikachu'],
  ['ぴかちゅう', 'Pikachu'],
  ['피카츄', 'Pikachu'],
  ['ПИКАЧУ', 'Pikachu'],
  ['噴火龍', 'Charmander'],
  ['25', 'Pikachu'],
  ['#025', 'Pikachu'],
  ['＃２５', 'Pikachu'],
  ['No. 6', 'Charmander'],
  ['N.º 25', 'Pikachu'],
  ['n° 25', 'Pikachu'],
  ['Nr. 25', 'Pikachu'],
  ['Pikachu · Electric', 'Pikachu'],
  ['Glumanda → Glurak · Feuer · 4 Pkt. (3 übrig)', 'Charmander'],
  ['152', ['unknown']],
  ['2.5', ['unknown']],
  ['Canartico', ['unknown', 'Farfetch’d']],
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

test.each([
  ['', 'de', ['Abra', 'Aerodactyl', 'Amonitas']],
  ['glu', 'de', ['Charmander']],
  ['glura', 'en', ['Charizard']],
  ['pikach', 'fr', ['Pikachu']],
  ['리자모', 'en', ['Charizard']],
  ['#6', 'pt-BR', ['Charizard']],
  ['Mew · Psychic', 'en', ['Mew']],
])('searching %j in %s gives %j', (text, language, names) => {
  const forms = searchSpecies(pack, text, 3, language).map(({ form }) => form);
  expect(text === '' ? forms.map(speciesNamer(language)) : forms).toEqual(names);
});

test('every form is found by its name in each of ten languages', () => {
  expect(NAME_LANGUAGES).toHaveLength(10);
  for (const species of pack.species) {
    for (const name of species.line.flatMap((form) => NAME_LANGUAGES.map((each) => officialName(form, each)!))) {
      expect(outcome(name, pack, 'fr'), name).toBe(species.name);
    }
  }
});

test("a pack's own names win, and stay as written", () => {
  const other = packOf('Charizard', 'Glurak', '6', 'A · B', 'A', 'Nidoran(F)', 'Porygon', 'Porygon2');
  expect(['glurak', '6', '#006', 'A · B · Grass', 'A · Grass', '29'].map((text) => outcome(text, other, 'de'))).toEqual(
    ['Glurak', '6', 'Charizard', 'A · B', 'A', 'Nidoran(F)'],
  );
  // The Thai list gives these two one name.
  expect(outcome('โพรีกอน', other)).toEqual(['ambiguous', 'Porygon', 'Porygon2']);
  const names = ['Farfetch’d', 'Ember', 'Nidoran(F)', 'CHARIZARD'];
  expect(names.map(speciesNamer('fr'))).toEqual(['Canarticho', 'Ember', 'Nidoran(F)', 'CHARIZARD']);
  expect(names.map(speciesNamer('pt-BR'))).toEqual(names);
});

test("a name that means two species goes by the player's language", () => {
  // No two of the real lists disagree over a name, so French is given the German for Charizard as its Bulbasaur.
  const lists: typeof pokemon = createRequire(import.meta.url)('pokemon');
  const all = lists.all.bind(lists);
  const french = ['Glurak', ...all('fr').slice(1)];
  const spy = vi.spyOn(lists, 'all').mockImplementation((language) => (language === 'fr' ? french : all(language)));
  onTestFinished(() => spy.mockRestore());

  const both = packOf('Bulbasaur', 'Charizard');
  const suggested = (language: string) => searchSpecies(both, 'glur', 3, language).map(({ form }) => form);
  expect(outcome('Glurak', both, 'de')).toBe('Charizard');
  expect(outcome('Glurak', both, 'fr')).toBe('Bulbasaur');
  expect(outcome('Glurak', both, 'en')).toEqual(['ambiguous', 'Bulbasaur', 'Charizard']);
  expect(['de', 'fr', 'en'].map(suggested)).toEqual([['Charizard'], ['Bulbasaur'], ['Bulbasaur', 'Charizard']]);
});

test('no list of names is read until a player needs it', () => {
  const script = `
    import { createRequire } from 'node:module';
    import { translator } from './dist/src/i18n/translator.js';
    import { loadPack } from './dist/src/pack/load.js';
    import { matchSpecies, searchSpecies } from './dist/src/pack/names.js';
    const lists = () => Object.keys(createRequire(import.meta.url).cache).filter((file) => /pokemon.data/.test(file)).length;
    const pack = loadPack();
    matchSpecies(pack, 'Pikachu · Electric'), searchSpecies(pack, 'pik', 25), translator('en').species('Mew');
    const english = lists();
    matchSpecies(pack, 'Glurak', 'de');
    console.log(english, lists());`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8', env: {} })).toBe(
    '0 2\n',
  );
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
