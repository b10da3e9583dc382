import { describe, expect, test } from 'vitest';
import { toContender, winnerOf } from '../../src/engine/battle.js';
import { formName, newPokemon, randomSpecies } from '../../src/engine/pokemon.js';
import { playOut } from '../../src/engine/turn.js';
import { battleOf, CHART, lineOf, packOf, scripted, species, turn } from './fixtures.js';

const fighters = (battle) => battle.sides.map(({ team }) => team[0]);

// Both hit for 20, attack 30 less defence 10. A level-up adds 1 HP.
test.each([
  { rule: 'both strike, then tire', hp: [50, 40], speed: [2, 1], strikes: [0, 1], left: [29, 19], levels: [1, 1] },
  { rule: 'the faster strikes first', hp: [50, 40], speed: [1, 2], strikes: [1, 0], left: [29, 19], levels: [1, 1] },
  {
    rule: 'the fallen do not strike, nor the victor tire',
    hp: [5, 20],
    speed: [2, 1],
    strikes: [0],
    left: [6, 0],
    levels: [2, 1],
  },
  { rule: 'the same for the second side', hp: [20, 5], speed: [1, 2], strikes: [1], left: [0, 6], levels: [1, 2] },
  { rule: 'the slower can win', hp: [20, 30], speed: [2, 1], strikes: [0, 1], left: [0, 11], levels: [1, 2] },
  {
    rule: 'at equal speed the fallen strike too',
    hp: [30, 5],
    speed: [1, 1],
    strikes: [0, 1],
    left: [11, -15],
    levels: [2, 1],
  },
  {
    rule: 'nobody levels up when both fall',
    hp: [20, 20],
    speed: [1, 1],
    strikes: [0, 1],
    left: [0, 0],
    levels: [1, 1],
  },
  { rule: 'tiring can fell one', hp: [21, 30], speed: [2, 1], strikes: [0, 1], left: [0, 10], levels: [1, 2] },
  { rule: 'tiring can fell both', hp: [21, 20.5], speed: [2, 1], strikes: [0, 1], left: [0, -0.5], levels: [1, 1] },
  {
    rule: 'a fraction of 1 HP is alive',
    hp: [21.5, 50],
    speed: [2, 1],
    strikes: [0, 1],
    left: [0.5, 29],
    levels: [1, 1],
  },
  {
    rule: 'SPECIAL gives up the attack',
    choices: 'SA',
    hp: [50, 50],
    speed: [2, 1],
    strikes: [1],
    left: [29, 49],
    levels: [1, 1],
  },
  {
    rule: 'two SPECIALs still tire',
    choices: 'SS',
    hp: [50, 50],
    speed: [1, 1],
    strikes: [],
    left: [49, 49],
    levels: [1, 1],
  },
])('a turn: $rule', ({ choices, hp, speed, strikes, left, levels }) => {
  const battle = battleOf(...[0, 1].map((side) => [species('A', { attack: 30, hp: hp[side], speed: speed[side] })]));
  const hits = turn(battle, choices).filter(({ type }) => type === 'hit');
  expect(hits.map(({ side }) => side)).toEqual(strikes);
  expect(fighters(battle).map((fighter) => fighter.hp)).toEqual(left);
  expect(fighters(battle).map(({ level }) => level)).toEqual(levels);
  expect(battle.sides.map(({ line }) => line.length > 0)).toEqual(left.map((hpLeft) => hpLeft > 0));
});

test.each([
  { hp: [4, 3], winner: 0, turns: 3 },
  { hp: [3, 4], winner: 1, turns: 3 },
  { hp: [120, 120], winner: null, turns: 120 },
])('types immune to each other tire to an end: $hp', ({ hp, winner, turns }) => {
  const battle = battleOf([species('A', { hp: hp[0] })], [species('B', { hp: hp[1], type: 'Ghost' })]);
  const events = [];
  expect(playOut(battle, events)).toBe(winner);
  expect(battle.turns).toBe(turns);
  expect(events.at(-1)).toEqual({ type: 'ended', winner });
  expect(() => turn(battle)).toThrow('The battle is over.');
});

test('a turn reports what happened, in order', () => {
  const ember = species('Ember', { type: 'Fire', attack: 30, speed: 20, line: ['Ember', 'Blaze'] });
  expect(turn(battleOf([ember], [species('Leaf', { type: 'Grass', hp: 35 })]))).toMatchObject([
    { type: 'turn', turn: 1, fighters: ['Ember', 'Leaf'] },
    { type: 'registered', side: 0, pokemonType: 'Grass', percent: 13 },
    { type: 'registered', side: 1, pokemonType: 'Fire', percent: 13 },
    { type: 'hit', side: 0, base: 20, effectiveness: 2, halved: false, hpLost: 40, hpLeft: -5 },
    { type: 'fainted', side: 1, name: 'Leaf' },
    { type: 'evolved', side: 0, from: 'Ember', to: 'Blaze', level: 2 },
    { type: 'ended', winner: 0 },
  ]);
});

test('a Pokédex holds its own types, and only those foes that came out', () => {
  const foes = ['Ghost', 'Water', 'Grass', 'Fire'].map((type) => species(type, { type }));
  const battle = battleOf([species('A')], foes, { seen: [['Type 0'], []] });
  turn(battle, 'AS');
  expect(toContender(battle.sides[0], CHART).pokedex).toEqual(['Normal', 'Fire', 'Grass', 'Type 0']);
  expect(battle.sides.map(({ percent }) => percent)).toEqual([27, 33]);
});

test('experience goes to whoever ends the turn on the field, fainted or not', () => {
  const battle = battleOf(
    'ABCD'.split('').map((name) => species(name)),
    [species('E', { hp: 3 })],
  );
  turn(battle, 'AA');
  turn(battle, 'SA');
  expect(battle.sides.map(({ team }) => team.map(({ experience }) => experience))).toEqual([[0, 0, 1, 1], [2]]);
});

describe('growth', () => {
  const stats = { hp: 41, attack: 31, defence: 10, speed: 5 };
  // The faster foe deals 20, then falls.
  const afterAWin = (pokemon, rules) => {
    const battle = battleOf([pokemon], [species('Foe', { attack: 30, hp: 1, speed: 99 })], { rules });
    turn(battle);
    expect(winnerOf(battle)).toBe(0);
    return battle;
  };
  const figures = (one) => [formName(one), one.level, one.hp, one.maxHp, one.attack, one.defence, one.speed];

  test.each([
    { rule: 'a last form gains 1 of each', line: 'B', rules: {}, after: ['B', 2, 22, 42, 32, 11, 6] },
    { rule: 'so does the end of a line', line: 'AB', rules: {}, after: ['B', 2, 22, 42, 32, 11, 6] },
    {
      rule: 'levelBonus sets the gain',
      line: 'B',
      rules: { levelBonus: 2.5 },
      after: ['B', 2, 23.5, 43.5, 33.5, 12.5, 7.5],
    },
    { rule: 'evolving keeps the 20 HP lost', line: 'BCD', rules: {}, after: ['C', 2, 41.5, 61.5, 46.5, 15, 7.5] },
    { rule: 'a line can be joined midway', line: 'ABC', rules: {}, after: ['C', 2, 41.5, 61.5, 46.5, 15, 7.5] },
    {
      rule: 'or evolving scales HP',
      line: 'BC',
      rules: { evolutionHp: 'scale' },
      after: ['C', 2, 31.5, 61.5, 46.5, 15, 7.5],
    },
    {
      rule: 'scaling is only for evolving',
      line: 'B',
      rules: { evolutionHp: 'scale' },
      after: ['B', 2, 22, 42, 32, 11, 6],
    },
    { rule: 'nothing changes at maxLevel', line: 'BC', rules: { maxLevel: 1 }, after: ['B', 1, 21, 41, 31, 10, 5] },
  ])('$rule', ({ line, rules, after }) => {
    const [victor] = fighters(afterAWin(species('B', { ...stats, line: line.split('') }), rules));
    expect(figures(victor)).toEqual(after);
  });

  test.each([
    { healTo: 'max', hp: 61.5 },
    { healTo: 'base', hp: 41 },
  ])('regenerating heals to the $healTo HP, and keeps the evolution', ({ healTo, hp }) => {
    const { team } = toContender(afterAWin(species('B', { ...stats, line: ['B', 'C'] })).sides[0], CHART);
    const [healed] = fighters(battleOf(team, team, { rules: { healTo } }));
    expect(figures(healed)).toEqual(['C', 2, hp, 61.5, 46.5, 15, 7.5]);
    expect(healed.experience).toBe(1);
  });

  test('level 5 of a line of three is two evolutions, then two bonuses', () => {
    const team = [newPokemon(species('A', { ...stats, line: 'ABC'.split('') }), 5)];
    expect(figures(fighters(battleOf(team, team))[0])).toEqual(['C', 5, 94.25, 94.25, 71.75, 24.5, 13.25]);
  });

  test('regenerating revives the fainted, and lines up from pick order', () => {
    const battle = battleOf([species('A'), species('B', { hp: 1 }), species('C')], [species('Foe')], {
      mode: 'rotate',
    });
    for (let turns = 0; turns < 2; turns++) turn(battle);
    expect(lineOf(battle)).toBe('CA');
    const { team } = toContender(battle.sides[0], CHART);
    expect(lineOf(battleOf(team, team, { mode: 'rotate' }))).toBe('ABC');
  });
});

describe('the team limit', () => {
  const team = (size) => Array(size).fill(species('A'));

  test.each([
    { size: 0, teamLimit: 6 },
    { size: 7, teamLimit: 6 },
    { size: 3, teamLimit: 2 },
  ])('refuses $size of $teamLimit', ({ size, teamLimit }) => {
    expect(() => battleOf(team(1), team(size), { rules: { teamLimit } })).toThrow(
      `1 to ${teamLimit} Pokémon, not ${size}`,
    );
  });

  test('can be raised, and repeats fight as separate Pokémon', () => {
    const battle = battleOf(team(8), team(1), { rules: { teamLimit: 8 } });
    turn(battle);
    expect(battle.sides[0].line.map(({ hp }) => hp)).toEqual([98, 100, 100, 100, 100, 100, 100, 100]);
  });

  test('is the number of independent draws in a random team', () => {
    const random = scripted(1, 1, 0);
    const picks = randomSpecies(packOf([species('A'), species('B')], { teamLimit: 3 }), random);
    expect(picks.map(({ name }) => name)).toEqual(['B', 'B', 'A']);
  });
});
