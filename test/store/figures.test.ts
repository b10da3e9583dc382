import { expect, test } from 'vitest';
import { loadPack } from '../../src/pack/load.js';
import { chart, chartText, contender, contenderText, species, speciesText } from '../../src/model/compact.js';

const odd = {
  name: 'Mr. Ø',
  type: 'A, "b"',
  hp: 0.1 + 0.2,
  attack: 1e-7,
  defence: 3,
  speed: 4.5,
  line: ['X', 'Mr. Ø'],
};

test('every figure comes back exactly as it was stored', () => {
  const pack = loadPack();
  for (const each of [...pack.species, odd]) expect(species.parse(speciesText(each))).toEqual(each);
  expect(chart.parse(chartText(pack.chart))).toEqual(pack.chart);
  for (const pokedex of [[], ['Fire', odd.type]]) {
    const side = { pokedex, team: [odd, pack.species[0]].map((each) => ({ species: each, level: 3, experience: 0 })) };
    expect(contender.parse(contenderText(side))).toEqual(side);
  }
});

test.each([
  [species, 'Abra:Psychic:25:105:15'],
  [species, 'Abra:Psychic:25::15:90:0:Abra'],
  [species, 'Abra:Psychic:0:105:15:90:0:Abra'],
  [species, 'Abra:Psychic:25:NaN:15:90:0:Abra'],
  [species, 'Abra:Psychic:25:105:15:90:0:Kadabra'],
  [chart, 'Fire:Water#1:1'],
  [chart, 'Fire:Water#1:1#1:x'],
  [contender, 'Fire'],
  [contender, 'Fire#Abra:Psychic:25:105:15:90:0:Abra#0#0'],
  [contender, 'Fire#Abra:Psychic:25:105:15:90:0:Abra#1'],
])('damaged text is refused: %#', (schema, text) => {
  expect(schema.safeParse(text).success).toBe(false);
});
