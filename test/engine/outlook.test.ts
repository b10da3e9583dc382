import { expect, test } from 'vitest';
import { cloneBattle } from '../../src/engine/battle.js';
import { isSpecialClearlyBetter, outlook } from '../../src/engine/outlook.js';
import { battleOf, species } from './fixtures.js';

/** Any of these fells any other in one blow, so the faster wins. */
const duellist = (name, speed, more = {}) => species(name, { hp: 10, attack: 100, speed, ...more });
const team = (...speeds) => speeds.map((speed) => duellist(`Speed ${speed}`, speed));
/** It takes every blow, and fells nobody. */
const wall = species('Wall', { hp: 10_000, attack: 1 });
const rotate = (red, blue) => battleOf(red, blue, { mode: 'rotate' });
const counts = ({ knockouts, losses, ending }) => [knockouts, losses, ending];

test('Special is favoured when it changes who meets whom for the better', () => {
  // Special sends 10 to the back and reverses the back half, 1, 2 and 10, which leaves Wall, 30 and 50 in front.
  const battle = rotate([...team(10), wall, ...team(30, 50, 1, 2)], team(20, 25, 40, 5, 5, 5));
  const { prospects, favoured } = outlook(battle, 0);
  expect(prospects.A.pairings).toEqual([
    { forms: ['Speed 10', 'Speed 20'], faints: [true, false] },
    { forms: ['Wall', 'Speed 25'], faints: [false, false] },
    { forms: ['Speed 30', 'Speed 40'], faints: [true, false] },
  ]);
  expect(prospects.S.pairings).toEqual([
    { forms: ['Wall', 'Speed 20'], faints: [false, false] },
    { forms: ['Speed 30', 'Speed 25'], faints: [false, true] },
    { forms: ['Speed 50', 'Speed 40'], faints: [false, true] },
  ]);
  expect([counts(prospects.A), counts(prospects.S), favoured]).toEqual([[0, 2, 'none'], [2, 0, 'none'], 'S']);
});

test('each side has its own, in which the other attacks', () => {
  const battle = rotate(team(20, 25, 40, 5), [...team(10), wall, ...team(30, 50, 1, 2)]);
  expect(counts(outlook(battle, 1).prospects.S)).toEqual([2, 0, 'none']);
  expect(counts(outlook(battle, 0).prospects.A)).toEqual([2, 0, 'none']);
  expect([outlook(battle, 0).favoured, outlook(battle, 1).favoured]).toEqual(['A', 'S']);
});

test('a tie favours Attack', () => {
  const { prospects, favoured } = outlook(rotate([wall, wall], [wall]), 0);
  expect([counts(prospects.A), counts(prospects.S), favoured]).toEqual([[0, 0, 'none'], [0, 0, 'none'], 'A']);
});

test('a costly win is favoured over a better balance', () => {
  // Attack loses the two slow ones, and the quick one then wins. Special flips the sort, and brings in the wall.
  const battle = battleOf([...team(90, 2, 1), wall], team(50), { mode: 'optimise', criterion: 'hp' });
  const { prospects, favoured } = outlook(battle, 0);
  expect([counts(prospects.A), counts(prospects.S), favoured]).toEqual([[1, 2, 'win'], [0, 0, 'none'], 'A']);
});

test.each([
  { foe: 5, ending: 'win' },
  { foe: 10, ending: 'draw' },
  { foe: 15, ending: 'loss' },
])('it stops at a $ending', ({ foe, ending }) => {
  const { prospects } = outlook(rotate(team(10), team(foe)), 0);
  expect(prospects.A).toMatchObject({ ending, pairings: { length: 1 } });
});

test('a winner is named by the form that it fought in, and the battle is left as it was', () => {
  const battle = rotate([duellist('Egg', 50, { line: ['Egg', 'Hen'] })], team(1, 2));
  const before = cloneBattle(battle);
  expect(outlook(battle, 0).prospects.A.pairings.map(({ forms }) => forms[0])).toEqual(['Egg', 'Hen']);
  expect(battle).toEqual(before);
});

test('Special is clearly better when it spares a Pokémon, and not when it only puts its fall off by a turn', () => {
  // Special turns the line 1 2 3 4 5 6 into 2 3 4 1 6 5, so the slow one meets the second foe, or the fourth.
  const spared = rotate([wall, wall, ...team(10), wall, wall, wall], [wall, wall, ...team(50), wall, wall, wall]);
  const putOff = rotate(
    [...team(10), wall, wall, wall, wall, wall],
    [...team(50), wall, wall, ...team(50), wall, wall],
  );
  const verdicts = [spared, putOff].map((battle) => [outlook(battle, 0).favoured, isSpecialClearlyBetter(battle, 0)]);
  expect(verdicts).toEqual([
    ['S', true],
    ['S', false],
  ]);
});
