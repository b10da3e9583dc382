import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startBattle } from '../../src/engine/battle.js';
import { newPokemon } from '../../src/engine/pokemon.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { bothSides } from '../../src/engine/sides.js';
import { playOut } from '../../src/engine/turn.js';
import { PackError } from '../../src/pack/error.js';
import { loadPack } from '../../src/pack/load.js';
import { packWarnings } from '../../src/pack/warnings.js';
import { CHART, damaged, ENCODINGS, type Files, overwrite, packWith, SPECIES } from './folders.js';

const EXPECTED = {
  species: [
    { name: 'Ember', type: 'Fire', hp: 20, attack: 22, defence: 10, speed: 4.5, line: ['Ember', 'Blaze'] },
    { name: 'Dew’drop', type: 'Water', hp: 30, attack: 10, defence: 12, speed: 3, line: ['Mist', 'Dew’drop'] },
    { name: 'Flabébé', type: 'Grass', hp: 10, attack: 8, defence: 6, speed: 9, line: ['Flabébé'] },
  ],
  chart: {
    types: ['Fire', 'Water', 'Grass'],
    effectiveness: [
      [0.5, 0.5, 2],
      [2, 0.5, 0.5],
      [0.5, 2, 1],
    ],
  },
  rules: DEFAULT_RULES,
};

const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.trimEnd().split('\n').map(change).join('\n');
const withColumn = (text: string, ...cells: unknown[]) =>
  eachLine(text, (line, row) => `${line},${String(cells[row])}`);
const species = (from: string | RegExp, to: string): Files => ({ 'species.csv': SPECIES.replace(from, to) });
const chart = (text: string): Files => ({ 'type_effectiveness.csv': text });
const cornered = (corner: string) => `${corner},Fire,Water,Grass\nFire,0.5,0.5,2\nWater,2,0.5,0.5\nGrass,0.5,2,1`;
const rules = (value: unknown): Files => ({
  'rules.json': typeof value === 'string' ? value : JSON.stringify(value, null, 2),
});
const footman = { name: 'Footman', cost: 1, health: 1, hitsOn: 5, dice: 1 };
const units = (change: object) => rules({ riskUnits: [{ ...footman, ...change }] });

describe('a pack loads as people save it', () => {
  test.each<[string, (text: string) => string | Uint8Array]>([
    ['no changes', (text) => text],
    ...ENCODINGS,
    ['semicolons and decimal commas', (text) => text.replaceAll(',', ';').replaceAll('.', ',')],
    [
      'those and commas in titles',
      (text) => `Pack, mine\nMay, 2026\n${text.replaceAll(',', ';').replaceAll('.', ',')}`,
    ],
    ['quoted decimal commas', (text) => text.replace(/(\d)\.(\d)/g, '"$1,$2"')],
    ['tabs', (text) => text.replaceAll(',', '\t')],
    ["Excel's sep line", (text) => `sep=;\n${text.replaceAll(',', ';')}`],
    ['stray spaces', (text) => text.replace(/[,>]/g, ' $&\u00a0')],
    ['spaces around quotes', (text) => text.replace(/[^,\n]+/g, ' "$&" ')],
    ['empty rows', (text) => `\n${text.replaceAll('\n', '\n\n,,\n')}`],
    ['empty columns at the edges', (text) => eachLine(text, (line) => `,${line},,`)],
    ['a title', (text) => `My "best" pack,,\nVersion,2\n${text}`],
    ['comments', (text) => text.replaceAll('\n', '\n# a note\n')],
    ['accents as separate marks', (text) => text.normalize('NFD')],
  ])('with %s', (_, save) => {
    expect(loadPack(packWith({ 'species.csv': save(SPECIES), ...chart(save(CHART) as string) }))).toEqual(EXPECTED);
  });

  test.each<[string, Files]>([
    ['other header case and spelling', species(/.*/, 'Name,TYPE,HP,Attack,Defense,Speed,Line')],
    ['other column order', { 'species.csv': eachLine(SPECIES, (line) => line.split(',').reverse().join()) }],
    ['a column of notes', { 'species.csv': withColumn(SPECIES, 'notes', 'hot', '', 'small') }],
    ['an empty price column', { 'species.csv': withColumn(SPECIES, 'price', '', '', '') }],
    ['a type and a form in lower case', species(/Fire(.*)Ember/, 'fire$1ember')],
    ['labelled rows', chart(',Fire,Water,Grass\nFire,0.5,0.5,2\nWater,2,0.5,0.5\nGrass,0.5,2,1')],
    ['labelled rows, sorted', chart('x,Fire,Water,Grass\nFire,0.5,0.5,2\nGrass,0.5,2,1\nwater,2,0.5,0.5')],
    ...['Attacking', 'Atk \\ Def', 'Defense → Attack ↓', 'attacker -> defender', 'Defending →', 'Default'].map(
      (corner): [string, Files] => [`${corner} in the corner`, chart(cornered(corner))],
    ),
    ['a caption over the defenders', chart(`,Defending type\n${cornered('')}`)],
    ['labels with no corner', chart('Fire,Water,Grass\nFire,0.5,0.5,2\nWater,2,0.5,0.5\nGrass,0.5,2,1')],
    [
      'labels last, then notes',
      chart(withColumn(withColumn(CHART, 'x', 'Fire', 'Water', 'Grass'), 'why', 'a', '', 'b')),
    ],
    ["pandas' row numbers", chart(',attacker,Fire,Water,Grass\n0,Fire,0.5,0.5,2\n2,Grass,0.5,2,1\n1,Water,2,0.5,0.5')],
    ['row numbers and no labels', chart(eachLine(CHART, (line, row) => `${row || ''},${line}`))],
    [
      'row numbers saved twice',
      chart(',Unnamed: 0,x,Fire,Water,Grass\n0,0,Fire,0.5,0.5,2\n1,1,Water,2,0.5,0.5\n2,2,Grass,0.5,2,1'),
    ],
    ["R's row numbers", chart('attacker,Fire,Water,Grass\n1,Fire,0.5,0.5,2\n2,Water,2,0.5,0.5\n3,Grass,0.5,2,1')],
    ['numbered species', { 'species.csv': eachLine(SPECIES, (line, row) => `${row || ''},${line}`) }],
    ["a spreadsheet's 50,000 empty rows", chart(CHART + ',,\n'.repeat(50_000))],
    ['empty rules', rules('')],
    ['comments, a trailing comma and other case in the rules', rules('{ // mine\n "healTo": "Max",\n}')],
  ])('with %s', (_, files) => {
    expect(loadPack(packWith(files))).toEqual(EXPECTED);
  });

  test.each(ENCODINGS)('with %s in the rules', (_, save) => {
    const pack = loadPack(packWith({ 'rules.json': save('{\n"teamLimit": 3\n}\n') }));
    expect(pack.rules).toEqual({ ...DEFAULT_RULES, teamLimit: 3 });
  });

  test('with prices', () => {
    const pack = loadPack(packWith({ 'species.csv': withColumn(SPECIES, 'Price', 1, 99, 7) }));
    expect(pack.species.map(({ price }) => price)).toEqual([1, 99, 7]);
  });

  test('with HP that grows exactly to the limit', () => {
    // One evolution makes 6,600 into 9,900, and 100 more levels add 100.
    expect(loadPack(packWith({ ...species(',20,', ',6600,'), ...rules({ maxLevel: 102 }) })).species[0].hp).toBe(6600);
  });
});

test('types that no species has are named in a warning', () => {
  const pack = loadPack();
  expect(packWarnings(pack)).toEqual([]);
  const types = [...pack.chart.types, 'Dark', 'Steel', 'Fairy'];
  expect(packWarnings({ ...pack, chart: { ...pack.chart, types } })).toEqual([
    expect.stringContaining('No species has the type Dark, Steel or Fairy, so no Pokédex can pass 83%.'),
  ]);
});

const many = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));

test.each<[Files, string]>([
  [{ 'species.csv': undefined }, 'species.csv: there is no such file'],
  [{ 'species.csv': 'x'.repeat(256 * 1024 + 1) }, 'species.csv: it is over the limit of 256 KB'],
  [{ 'species.csv': 'x\n'.repeat(3000) }, 'species.csv line 2001: the table is over 2000 rows'],
  [{ 'species.csv': 'PK\x03\x04\0\0' }, 'species.csv: it is not a text file'],
  [
    { 'species.csv': Buffer.from(SPECIES, 'utf16le') },
    'species.csv: it is not a text file. Save it as plain text (UTF-8)',
  ],
  // Żółwik in Windows-1250, and Ёж in Windows-1251.
  ...['\xaf\xf3\xb3wik', '\xa8\xe6'].map((name): [Files, string] => [
    { 'species.csv': Buffer.from(SPECIES.replaceAll('Dew’drop', name), 'latin1') },
    `species.csv line 3: "${Buffer.from(name, 'latin1').toString()}" is not in UTF-8. Save the file again as "CSV UTF-8"`,
  ]),
  [{ 'rules.json': Buffer.from('{\n"\xe9": 1}', 'latin1') }, 'rules.json line 2: "�" is not in UTF-8'],
  // The open quote at the end would be the fault, if reading went on past the limit.
  [chart(`a,b\n${'a\n'.repeat(120_000)}"`), 'type_effectiveness.csv line 2001: the table is over 2000 rows'],
  [chart(`a,b\n${'# a\n'.repeat(60_000)}"`), 'type_effectiveness.csv line 2001: the table is over 2000 rows'],
  ...[
    'attacker,defender,factor\nFire,Fire,0.5\nFire,Water,0.5\nWater,Fire,2\nWater,Water,0.5',
    ',attacker,defender,factor\n0,Fire,Water,0.5\n1,Water,Fire,2\n2,Fire,Grass,2',
    `from,to,percent\n${many(9, (n) => `${Math.floor(n / 3)},${n % 3},100`).join('\n')}`,
  ].map((text): [Files, string] => [
    chart(text),
    'type_effectiveness.csv line 1: this lists one pair of types to a row, and a grid is needed',
  ]),
  [
    chart('x,Fire,Water,Total\nFire,1,2,3\nWater,1,1,2'),
    'type_effectiveness.csv line 1: the column "Total" has no row',
  ],
  [chart(CHART.replace('Water', '')), 'type_effectiveness.csv line 1: the column after "Fire" has no heading'],
  [
    rules({ teamLimit: '6' }),
    'rules.json line 2: teamLimit must be a whole number from 1 to 12. Remove the quotes around "6".',
  ],
  [rules({ levelBonus: '0.5' }), 'rules.json line 2: levelBonus must be a number from 0 to 10000. Remove the quotes'],
  [units({ dice: '2' }), 'rules.json line 8: riskUnits[0].dice must be a whole number from 1 to 10. Remove the quotes'],
  [species(/.*\n/, ''), 'species.csv line 1: there is no header'],
  [species('speed', 'pace'), 'species.csv line 1: there is no "speed" column'],
  [species('line', 'line,HP'), 'species.csv line 1: there are two "hp" columns'],
  [species(/\n.*/s, ''), 'species.csv line 1: there are 0 species'],
  [
    species(/$/, many(498, (n) => `A${n},Fire,1,1,1,1,A${n}\n`).join('')),
    'species.csv line 502: there are 501 species',
  ],
  [species('4.5', '4,5'), 'species.csv line 2: there are 8 values for 7 columns'],
  [species('Dew', '"Dew'), 'species.csv line 3: a quotation mark (") has no partner'],
  [
    species('Water', 'Watter'),
    'species.csv line 3: the type "Watter" is not in the type chart. Add it there, or did you mean "Water"?',
  ],
  [
    species('Water', 'Cosmic'),
    'species.csv line 3: the type "Cosmic" is not in the type chart. Add it there, or use one of the chart',
  ],
  [species(',20,', ',,'), 'species.csv line 2: the hp is missing'],
  [species(',22,', ',0,'), 'species.csv line 2: the attack is "0"'],
  [species(',22,', ',0x10,'), 'species.csv line 2: the attack is "0x10"'],
  [
    species(',20,', ',"1,250",'),
    'species.csv line 2: the hp "1,250" could be thousands or a decimal. Write 1250 or 1.25.',
  ],
  [
    species(',20,', ',1.125,'),
    'species.csv line 2: the hp "1.125" could be thousands or a decimal. Write 1125 or 1.1250.',
  ],
  [{ ...species(',20,', ',6600,'), ...rules({ maxLevel: 103 }) }, 'species.csv line 2: Ember could reach 10001 HP'],
  [species('Blaze', 'B'.repeat(25)), `species.csv line 2: the name "${'B'.repeat(25)}" is too long`],
  [species('Blaze', 'Bla#ze'), 'species.csv line 2: the name "Bla#ze" holds "#" or ":"'],
  [species('Blaze', 'Bla\x07ze'), 'species.csv line 2: the name "Bla�ze" holds a control'],
  [species('Blaze', 'Blaze?'), 'species.csv line 2: the name "Blaze?" has lost a character'],
  [species('Ember>', ''), 'species.csv line 2: the line "Blaze" does not include Ember'],
  [species('Blaze', 'ember'), 'species.csv line 2: the line "Ember>ember" repeats a form'],
  [species('Blaze', many(10, (n) => `B${n}`).join('>')), 'species.csv line 2: the line has 11 forms'],
  [species(/Flabébé/g, 'ÉM-BER'), 'species.csv line 4: players could not tell "ÉM-BER" from the name on line 2'],
  [{ 'species.csv': withColumn(SPECIES, 'price', 1, '', 2) }, 'species.csv line 3: the price is missing'],
  [{ 'species.csv': withColumn(SPECIES, 'price', 1, 100, 2) }, 'species.csv line 3: the price is "100"'],
  [{ 'species.csv': withColumn(SPECIES, 'price', 1.5, 1, 2) }, 'species.csv line 2: the price is "1.5"'],
  [chart(CHART.replace(/.*\n/, '')), 'type_effectiveness.csv line 1: a header of defending types must come first'],
  [chart(CHART.replace('Grass', 'FIRE')), 'type_effectiveness.csv line 1: the type "FIRE" appears twice'],
  [chart(CHART.replace('Grass', 'A:B')), 'type_effectiveness.csv line 1: the type "A:B" holds'],
  [chart(`${many(26, (n) => `T${n}`).join()}\n1,1`), 'type_effectiveness.csv line 1: there are 26 types'],
  [chart(`${CHART}1,1,1`), 'type_effectiveness.csv line 5: there are 4 rows for 3 types'],
  [chart(withColumn(CHART, 'why', 'a', 'b', 'c')), 'type_effectiveness.csv line 1: the column "why" holds neither'],
  [chart(CHART.replace('2,1', '2')), 'type_effectiveness.csv line 4: the value against Grass is blank'],
  [chart(CHART.replace('2,1', '2,1,1')), 'type_effectiveness.csv line 4: there are 4 values for 3 types'],
  [
    chart(',Fire,Water,Ghost\nFire,/,/,\nWater,+,,/\nGhost,0,,+'),
    'type_effectiveness.csv line 2: the value against Fire is "/". Give every cell a number',
  ],
  [chart(',Fire,Water\nFire,,\nWater,2,0.5'), 'type_effectiveness.csv line 2: the value against Fire is blank'],
  [
    chart(',Fire,Water\nFire,weak,weak\nWater,strong,weak'),
    'type_effectiveness.csv line 2: the value against Fire is "weak"',
  ],
  [chart(CHART.replaceAll('0.5', '½')), 'type_effectiveness.csv line 2: the value against Fire is "½"'],
  ...['Defending', 'defender_type', 'Def \\ Atk', 'Attack → Defense ↓', 'Défenseur', 'Verteidiger'].map(
    (corner): [Files, string] => [
      chart(cornered(corner)),
      `type_effectiveness.csv line 1: "${corner}" says that the rows are the defending types`,
    ],
  ),
  [chart(`,Attacking type\n${cornered('')}`), 'type_effectiveness.csv line 1: "Attacking type" says that the rows'],
  [chart(`Rows are defenders\n${CHART}`), 'type_effectiveness.csv line 1: "Rows are defenders" says that the rows'],
  [
    chart(eachLine(cornered(''), (line, row) => `${row === 1 ? 'Defending' : ''},${line}`)),
    'type_effectiveness.csv line 2: "Defending" says that the rows',
  ],
  [chart(CHART.replace('2,1', '2,-1')), 'type_effectiveness.csv line 4: the value against Grass is "-1"'],
  [
    chart(withColumn(CHART, 'x', 'Fire', 'Water', 'Fire')),
    'type_effectiveness.csv line 4: the type "Fire" has two rows',
  ],
  [rules('{\n"healTo": “max”}'), 'rules.json line 2: this is not valid JSON at "“max”}"'],
  [rules('['.repeat(100_000)), 'rules.json: it has over 500 brackets'],
  [rules('[]'), 'rules.json line 1: the file must be an object'],
  [rules('{"maxLevel": 5,\n"maxLevel": 6}'), 'rules.json line 2: the key "maxLevel" appears twice'],
  [
    rules({ maxLevel: 5, team_limit: 3 }),
    'rules.json line 3: the file has an unknown key "team_limit". Did you mean "teamLimit"?',
  ],
  [
    rules({ remarks: 'Mine' }),
    'rules.json line 2: the file has an unknown key "remarks". Remove it, or use one of evolutionHp, ',
  ],
  [rules({ teamLimit: 13 }), 'rules.json line 2: teamLimit must be a whole number from 1 to 12'],
  [rules({ maxLives: 11 }), 'rules.json line 2: maxLives must be a whole number from 1 to 10'],
  [rules({ minLives: 4 }), 'rules.json line 2: minLives is above maxLives (3)'],
  [rules({ levelBonus: -1 }), 'rules.json line 2: levelBonus must be a number from 0'],
  [rules({ healTo: 'full' }), 'rules.json line 2: healTo must be one of "max", "base"'],
  [rules({ riskUnits: Array(7).fill(footman) }), 'rules.json line 2: riskUnits must be a list of 1 to 6'],
  [rules({ riskUnits: [footman, footman] }), 'rules.json line 2: riskUnits has two units with one name'],
  [units({ limit: 5 }), 'rules.json line 2: riskUnits needs a unit with a cost of 1 and no limit'],
  [units({ name: 'a:b' }), 'rules.json line 4: riskUnits[0].name holds "#" or ":"'],
  [units({ health: 11 }), 'rules.json line 6: riskUnits[0].health must be a whole number from 1 to 10'],
  [units({ hitsOn: 7 }), 'rules.json line 7: riskUnits[0].hitsOn must be a whole number from 1 to 6'],
  [units({ dice: 11 }), 'rules.json line 8: riskUnits[0].dice must be a whole number from 1 to 10'],
])('refusal %#', (files, message) => {
  const folder = packWith(files);
  expect(() => loadPack(folder)).toThrow(`${join(folder, 'x').slice(0, -1)}${message}`);
});

test.each([
  ['species.csv', SPECIES],
  ['type_effectiveness.csv', CHART],
  ['type_effectiveness.csv', withColumn(CHART, 'x', 'Fire', 'Water', 'Grass')],
  ['rules.json', JSON.stringify(DEFAULT_RULES, null, 1)],
])('a damaged %s is refused in one line, or gives a pack that plays', (name, text) => {
  const folder = packWith();
  const check = (content: string | Uint8Array) => {
    overwrite(join(folder, name), content);
    let pack: ReturnType<typeof loadPack>;
    try {
      pack = loadPack(folder);
    } catch (error) {
      expect(error).toBeInstanceOf(PackError);
      expect((error as Error).message).toMatch(/^\P{Cc}+\.(csv|json)( line \d+)?: \P{Cc}+[.?]$/u);
      return;
    }
    const sides = bothSides((side) => ({ team: [newPokemon(pack.species.at(-side)!)], pokedex: [] }));
    const battle = startBattle({ mode: 'set', criterion: 'hp', ...pack, sides });
    playOut(battle);
    expect(battle.sides.every(({ team }) => Number.isFinite(team[0].hp))).toBe(true);
  };
  fc.assert(fc.property(damaged(text), check), { seed: 1, numRuns: 300 });
});
