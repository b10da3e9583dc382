import { describe, expect, test } from 'vitest';
import { lineAfterSpecial } from '../../src/engine/line.js';
import { formName, newPokemon } from '../../src/engine/pokemon.js';
import { battleOf, lineOf, species, turn } from './fixtures.js';

/** A foe that can neither hurt nor be hurt, so that a fighter loses just 1 HP a turn. */
const GHOST = [species('Ghost', { type: 'Ghost', hp: 1000 })];

/** The line at the start, and after each choice. */
function lines(team, options, choices) {
  const battle = battleOf(team, GHOST, options);
  const start = lineOf(battle);
  return [start, ...choices.split('').map((choice) => turn(battle, `${choice}A`) && lineOf(battle))].join(' ');
}

test.each([
  { mode: 'set', picks: 'ABCDEF', choices: 'AA', expected: 'FEDCBA FEDCBA FEDCBA' },
  { mode: 'set', picks: 'ABCDEF', choices: 'SS', expected: 'FEDCBA DEFCBA FEDCBA' },
  { mode: 'set', picks: 'ABCDE', choices: 'S', expected: 'EDCBA DECBA' },
  { mode: 'set', picks: 'ABC', choices: 'S', expected: 'CBA CBA' },
  { mode: 'rotate', picks: 'ABC', choices: 'AAA', expected: 'ABC BCA CAB ABC' },
  // A returns (BCDEFA), the last half reverses (BCDAFE), and B fights and returns.
  { mode: 'rotate', picks: 'ABCDEF', choices: 'S', expected: 'ABCDEF CDAFEB' },
  { mode: 'rotate', picks: 'ABCDE', choices: 'S', expected: 'ABCDE CDAEB' },
  { mode: 'rotate', picks: 'AB', choices: 'S', expected: 'AB AB' },
  { mode: 'rotate', picks: 'A', choices: 'S', expected: 'A A' },
])('$mode, $picks, choosing $choices', ({ mode, picks, choices, expected }) => {
  expect(
    lines(
      picks.split('').map((name) => species(name)),
      { mode },
      choices,
    ),
  ).toBe(expected);
});

test('a half is of the living', () => {
  const team = 'ABCDEF'.split('').map((name) => species(name, { hp: name === 'F' ? 1 : 100 }));
  expect(lines(team, { mode: 'set' }, 'AS')).toBe('FEDCBA EDCBA DECBA');
});

describe('optimise', () => {
  const team = [
    newPokemon(species('A', { hp: 10, attack: 30, defence: 20, speed: 20 }), 3),
    newPokemon(species('B', { hp: 20, attack: 10, defence: 30, speed: 10 }), 2),
    newPokemon(species('C', { hp: 30, attack: 20, defence: 10, speed: 30 }), 1),
  ];

  test.each([
    { criterion: 'level', expected: 'CBA ABC ABC CBA' },
    { criterion: 'hp', expected: 'ABC CBA CBA ABC' },
    { criterion: 'attack', expected: 'BCA ACB ACB BCA' },
    { criterion: 'defence', expected: 'CAB BAC BAC CAB' },
    { criterion: 'speed', expected: 'BAC CAB CAB BAC' },
  ])('by $criterion it ascends, and stays flipped from one SPECIAL to the next', ({ criterion, expected }) => {
    expect(lines(team, { mode: 'optimise', criterion }, 'SAS')).toBe(expected);
  });

  test.each([
    {
      rule: 'a later pick goes before its equals, as does a survivor',
      hp: [9, 9, 9],
      criterion: 'speed',
      choices: 'A',
      expected: 'CBA CBA',
    },
    {
      rule: 'descending, a survivor stays before its equal, then sinks',
      hp: [5, 9, 10],
      criterion: 'hp',
      choices: 'SAA',
      expected: 'ABC CBA BCA BCA',
    },
    { rule: 'HP means current HP', hp: [9, 9, 9], criterion: 'hp', choices: 'SA', expected: 'CBA BCA CBA' },
  ])('$rule', ({ hp, criterion, choices, expected }) => {
    const picks = 'ABC'.split('').map((name, slot) => species(name, { hp: hp[slot] }));
    expect(lines(picks, { mode: 'optimise', criterion }, choices)).toBe(expected);
  });

  test('a victor is placed by its new stat, on either side', () => {
    const victors = [
      species('A', { attack: 20, line: ['A', 'Z'] }),
      species('B', { attack: 25 }),
      species('C', { attack: 30 }),
    ];
    const battle = battleOf([species('D', { attack: 9 }), species('E', { hp: 1 })], victors, {
      mode: 'optimise',
      criterion: 'attack',
    });
    turn(battle);
    expect([lineOf(battle, 0), lineOf(battle, 1)]).toEqual(['D', 'BZC']);
  });
});

test.each([
  { mode: 'set', preview: 'CDBA' },
  { mode: 'rotate', preview: 'BCAD' },
  { mode: 'optimise', preview: 'ABCD' },
])('in $mode the preview of SPECIAL names who comes out and takes the blow', ({ mode, preview }) => {
  const battle = battleOf(
    'ABCD'.split('').map((name) => species(name)),
    [species('Foe')],
    { mode },
  );
  const before = structuredClone(battle);
  expect(lineAfterSpecial(battle.sides[0], battle).map(formName).join('')).toBe(preview);
  expect(battle).toEqual(before);
  expect(turn(battle, 'SA').find(({ type }) => type === 'hit').defender).toBe(preview[0]);
});
