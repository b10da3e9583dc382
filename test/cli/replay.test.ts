import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayAll } from '../../src/cli/replay.js';
import { loadPack } from '../../src/pack/load.js';
import { damaged, ENCODINGS, packWith } from '../pack/folders.js';

const pack = loadPack(packWith());
const battle = { id: 'one', kind: 'battle', mode: 'set', sides: [{ team: ['Ember'] }, { team: ['Flabébé'] }] };
const tower = {
  kind: 'tower',
  player: { team: ['Ember'], lives: 1 },
  enemies: [2, 1].map((lives) => ({ team: ['Flabébé'], lives })),
};
const withSide = (side: object) => ({ ...battle, sides: [{ team: ['Ember'], ...side }, battle.sides[1]] });

async function replay(chunks: Iterable<string | Uint8Array>): Promise<Record<string, unknown>[]> {
  const bytes = Readable.from(chunks).map((chunk) => Buffer.from(chunk));
  return Readable.from(replayAll(pack, bytes)).toArray();
}

// Flabébé strikes first: base ceil(8/4) = 2, times 0.5 is 1, halved as under the defence. Ember's 32 then fells it.
// Ember evolves: 20 HP become 30, less the half that it lost.
const ONE = {
  id: 'one',
  winner: 0,
  turns: 1,
  sides: [
    { pokedex: 67, team: [{ name: 'Blaze', level: 2, hp: 29.5 }] },
    { pokedex: 67, team: [] },
  ],
};

test.each<[string, object, object]>([
  ['a battle', { ...battle, expect: { winner: 1 } }, ONE],
  ['its own rules', { ...battle, rules: { evolutionHp: 'scale' } }, { sides: [{ team: [{ hp: 29.25 }] }, {}] }],
  ['a level cap that it cannot reach', { ...battle, rules: { maxLevel: 10_000 } }, ONE],
  ['actions', withSide({ actions: 'S' }), { turns: 2, sides: [{ team: [{ hp: 28 }] }, {}] }],
  ['types already seen', withSide({ pokedex: ['water'] }), { sides: [{ pokedex: 100 }, { pokedex: 67 }] }],
  [
    'an opening special',
    { ...withSide({ team: ['Dew’drop', 'Ember'], openingSpecial: true }), mode: 'optimise', criterion: 'speed' },
    { turns: 1, sides: [{ team: [{ name: 'Blaze' }, { name: 'Dew’drop', hp: 30 }] }, {}] },
  ],
  [
    'a tower',
    tower,
    { enemiesDefeated: 3, lives: 1, opponents: [0, 1, 0], team: [{ name: 'Blaze', level: 4, hp: 32 }] },
  ],
])('plays %s', async (_, given, expected) => {
  expect(await replay([JSON.stringify(given)])).toMatchObject([expected]);
});

test.each(ENCODINGS)('reads %s, a byte at a time', async (_, save) => {
  const bytes = Buffer.from(save(`${JSON.stringify(battle)}\n\n{\n`));
  expect(await replay([...bytes].map((byte) => Uint8Array.of(byte)))).toEqual([
    ONE,
    { error: expect.stringContaining('line 3: it is not valid JSON') },
  ]);
});

test('UTF-16 with no mark is told how to be saved', async () => {
  expect(await replay([Buffer.from(JSON.stringify(battle), 'utf16le')])).toEqual([
    { error: expect.stringContaining('Save it as plain text (UTF-8)') },
  ]);
});

test.each<[unknown, string]>([
  [null, 'the case must be an object'],
  [{ ...battle, kind: 'risk' }, 'kind must be "battle" or "tower"'],
  [{ ...battle, mode: 'stack' }, 'mode must be one of "set", "rotate", "optimise"'],
  [{ ...battle, sides: [] }, 'sides must be a list of 2 sides'],
  [{ ...battle, rules: { maxLvl: 3 } }, 'rules has an unknown key "maxLvl". Did you mean "maxLevel"?'],
  [{ ...battle, rules: { levelBonus: 9000 } }, 'Ember could reach 45030 HP'],
  [withSide({ team: [] }), 'sides[0].team must be a list of 1 to 12 names'],
  [withSide({ team: Array(7).fill('Ember') }), 'a team has 7 Pokémon. Keep at most 6'],
  [withSide({ team: ['Embr'] }), 'the name "Embr" is unknown. Did you mean Ember?'],
  [withSide({ pokedex: ['Fier'] }), 'the type "Fier" is unknown. Did you mean Fire?'],
  [withSide({ actions: 'AX' }), 'sides[0].actions must be a letter for each turn'],
  [{ ...tower, player: { team: ['Ember'], lives: 1e9 } }, 'player.lives must be a whole number from 1 to 10'],
  [withSide({ actions: 'A'.repeat(100_000) }), 'it is over the limit of 100000 characters'],
])('bad line %# is reported, and the next still runs', async (given, message) => {
  expect(await replay([JSON.stringify(given), '\n', JSON.stringify(battle)])).toEqual([
    { error: expect.stringContaining(`line 1: ${message}`) },
    ONE,
  ]);
});

test('endless input is refused', async () => {
  const megabyte = 'x'.repeat(1024 * 1024);
  function* endless() {
    for (;;) yield megabyte;
  }
  await expect(replay(endless())).rejects.toThrow('over the limit of 64 MB');
});

test('damaged input gives only results and one-line errors', async () => {
  const valid = [battle, tower].map((given) => JSON.stringify({ ...given, rules: { maxLevel: 5 } })).join('\n');
  const wrongValue = fc
    .tuple(fc.constantFrom('team', 'pokedex', 'actions', 'openingSpecial', 'rules', 'id', 'mode'), fc.jsonValue())
    .map(([key, value]) =>
      [withSide({ [key]: value }), { ...battle, [key]: value }].map((given) => JSON.stringify(given)).join('\n'),
    );
  const check = async (input: string | Uint8Array) => {
    for (const { error, turns, opponents } of await replay([input])) {
      if (error) expect(error).toMatch(/^line \d+: \P{Cc}+[.?]$/u);
      else expect(turns ?? (opponents as number[]).length).toBeGreaterThan(0);
    }
  };
  await fc.assert(fc.asyncProperty(fc.oneof(damaged(valid), wrongValue), check), {
    seed: 1,
    numRuns: 300,
  });
});
