import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { loadPack, SHIPPED_PACK } from '../../src/pack/load.js';
import { folderWith } from './folders.js';

const { species, chart, rules } = loadPack();

test('it has all 15 types, and 79 lines that hold the 151 less the three that Eevee could become', () => {
  expect(species).toHaveLength(79);
  expect(new Set(species.flatMap(({ line }) => line)).size).toBe(148);
  expect(new Set(species.map(({ type }) => type)).size).toBe(15);
  expect(chart.types).toHaveLength(15);
  expect(rules).toEqual(DEFAULT_RULES);
});

test.each([
  { name: 'Abra', type: 'Psychic', hp: 25, attack: 105, defence: 15, speed: 90, line: ['Abra', 'Kadabra', 'Alakazam'] },
  { name: 'Farfetch’d', type: 'Flying', attack: 65 },
  { name: 'Zubat', type: 'Poison', line: ['Zubat', 'Golbat'] },
  { name: 'Pikachu', defence: 30, line: ['Pikachu', 'Raichu'] },
  { name: 'Eevee', line: ['Eevee'] },
  { name: 'Nidoran♀', line: ['Nidoran♀', 'Nidorina', 'Nidoqueen'] },
])('$name follows the recipe', (expected) => {
  expect(species.find(({ name }) => name === expected.name)).toMatchObject(expected);
});

test.each([
  ['Water', 'Fire', 2],
  ['Fire', 'Water', 0.5],
  ['Electric', 'Ground', 0],
  ['Ghost', 'Psychic', 2],
  ['Bug', 'Poison', 0.5],
])("%s against %s is %d, as in today's games", (attacker, defender, multiplier) => {
  expect(chart.effectiveness[chart.types.indexOf(attacker)][chart.types.indexOf(defender)]).toBe(multiplier);
});

test('the generator writes the shipped pack, and keeps prices', () => {
  const prices = species.map((each, index) => ({ ...each, price: index + 1 }));
  const folder = folderWith({
    'species.csv': [
      'name,type,hp,attack,defence,speed,line,price',
      ...prices.map(({ name, price }) => `${name},Fire,1,1,1,1,${name},${price}`),
    ].join('\n'),
    'type_effectiveness.csv': 'Fire\n1',
  });
  execFileSync(process.execPath, ['dist/scripts/generate-pack.js', folder]);
  expect(loadPack(folder).species).toEqual(prices);
  for (const name of ['type_effectiveness.csv', 'rules.json']) {
    expect(readFileSync(join(folder, name), 'utf8')).toBe(
      readFileSync(join(SHIPPED_PACK, name), 'utf8').replaceAll('\r', ''),
    );
  }
});
