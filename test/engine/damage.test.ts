import { expect, test } from 'vitest';
import { baseDamage, pokedexPercent, scaledDamage } from '../../src/engine/damage.js';
import { battleOf, species, turn, TYPES } from './fixtures.js';

test.each([
  { rule: 'under half the attack, defence is subtracted', attack: 50, defence: 24, base: 26 },
  { rule: 'that subtraction is not rounded', attack: 22.5, defence: 10, base: 12.5 },
  { rule: 'exactly half takes the middle formula: 13.125 - 2.625', attack: 21, defence: 10.5, base: 11 },
  { rule: 'the middle formula rounds up: 31.25 - 10', attack: 50, defence: 40, base: 22 },
  { rule: 'just under the attack is still the middle: 31.25 - 12.25', attack: 50, defence: 49, base: 19 },
  { rule: 'an equal defence lets a quarter through, rounded up', attack: 50, defence: 50, base: 13 },
  { rule: 'so does any higher defence', attack: 1, defence: 500, base: 1 },
])('base damage: $rule', ({ attack, defence, base }) => {
  expect(baseDamage(attack, defence)).toBe(base);
});

test('a Pokédex is a whole percent of the types', () => {
  expect([1, 2, 3, 10, 14, 15].map((seen) => pokedexPercent(seen, 15))).toEqual([7, 13, 20, 67, 93, 100]);
});

test('scaling agrees with whole-number arithmetic for every pair of Pokédexes', () => {
  const percents = [7, 13, 20, 27, 33, 40, 47, 53, 60, 67, 73, 80, 87, 93, 100];
  const wrong = [];
  for (let base = 1; base <= 200; base++) {
    for (const own of percents) {
      for (const foe of percents) {
        const exact = Number((BigInt(base * own) + BigInt(foe - 1)) / BigInt(foe));
        if (scaledDamage(base, 1, own, foe) !== exact) wrong.push({ base, own, foe });
      }
    }
  }
  expect(wrong).toEqual([]);
});

// The sides see each other's type before they strike, so unlike types start at 13% each.
test.each([
  { rule: 'resisted: 11, to 6, halved', types: ['Fire', 'Water'], attack: 22, defence: 12, lost: 3 },
  { rule: 'the chart is read attacker first: 11, to 22', types: ['Water', 'Fire'], attack: 22, defence: 12, lost: 22 },
  { rule: 'halving is not rounded', types: ['Fire', 'Normal'], attack: 22, defence: 12, lost: 5.5 },
  {
    rule: 'damage equal to the defence is whole: 15 - 3',
    types: ['Fire', 'Normal'],
    attack: 24,
    defence: 12,
    lost: 12,
  },
  { rule: 'an immune type loses nothing', types: ['Normal', 'Ghost'], attack: 90, defence: 1, lost: 0 },
  {
    rule: 'a fuller Pokédex: 20 x 67 / 13',
    types: ['Fire', 'Normal'],
    seen: [10, 0],
    attack: 30,
    defence: 10,
    lost: 104,
  },
  {
    rule: 'an emptier one: 20 x 13 / 100, halved',
    types: ['Fire', 'Normal'],
    seen: [0, 15],
    attack: 30,
    defence: 10,
    lost: 1.5,
  },
])('a hit: $rule', ({ types, attack, defence, lost, seen = [0, 0] }) => {
  const battle = battleOf(
    [species('A', { type: types[0], attack })],
    [species('B', { type: types[1], defence, hp: 500 })],
    {
      seen: seen.map((count) => TYPES.slice(0, count)),
    },
  );
  expect(turn(battle, 'AS').filter(({ type }) => type === 'hit')).toMatchObject([{ side: 0, hpLost: lost }]);
  expect(battle.sides[1].team[0].hp).toBe(500 - lost - 1);
});
