import { expect, test } from 'vitest';
import { startBattle, toContender } from '../../src/engine/battle.js';
import { newPokemon } from '../../src/engine/pokemon.js';
import { seededRandom } from '../../src/engine/random.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { afterTowerBattle, isTowerCleared, isTowerOver, nextTowerBattle, startTower } from '../../src/engine/tower.js';
import { playOut } from '../../src/engine/turn.js';
import { CHART, packOf, scripted, species, TYPES } from './fixtures.js';

const pack = packOf([species('A'), species('B'), species('C')], { teamLimit: 1 });
const player = { team: [newPokemon(species('Hero', { type: 'Fire', hp: 5 }))], pokedex: [] };
const nextBattle = (tower, contender = player) => startBattle(nextTowerBattle(tower, contender, DEFAULT_RULES, CHART));

test('the player draws lives first, then each enemy a team and lives', () => {
  const random = scripted(2, 1, 0, 0, 1);
  expect(startTower(pack, 2, 1, random)).toMatchObject({
    lives: 3,
    enemies: [
      { team: [{ species: { name: 'B' }, level: 1 }], pokedex: [], lives: 1 },
      { team: [{ species: { name: 'A' }, level: 1 }], pokedex: [], lives: 2 },
    ],
    enemiesDefeated: 0,
  });
  expect(random.unused).toEqual([]);
});

test('lives cover the range in the rules, and no more', () => {
  const random = seededRandom('lives');
  const towers = Array.from({ length: 60 }, () =>
    startTower(packOf(pack.species, { minLives: 2, maxLives: 4 }), 1, 1, random),
  );
  expect(new Set(towers.map(({ lives }) => lives))).toEqual(new Set([2, 3, 4]));
  expect(new Set(towers.map(({ enemies }) => enemies[0].lives))).toEqual(new Set([2, 3, 4]));
});

test.each([
  {
    rule: 'enemies with no lives are skipped',
    lives: [1, 2, 1, 3],
    results: 'WWWWWW',
    order: 'ABCACC',
    left: 1,
    taken: 6,
    cleared: true,
  },
  {
    rule: 'a loss costs a life and moves on',
    lives: [2, 1, 1, 1],
    results: 'LWWW',
    order: 'ABCA',
    left: 1,
    taken: 3,
    cleared: true,
  },
  {
    rule: 'the run ends with the last life',
    lives: [2, 1, 1, 1],
    results: 'LL',
    order: 'AB',
    left: 0,
    taken: 0,
    cleared: false,
  },
  {
    rule: 'a draw costs both a life',
    lives: [3, 2, 1, 1],
    results: 'DDWW',
    order: 'ABCA',
    left: 1,
    taken: 4,
    cleared: true,
  },
  {
    rule: 'a draw of last lives clears nothing',
    lives: [1, 1, 1, 1],
    results: 'WWD',
    order: 'ABC',
    left: 0,
    taken: 3,
    cleared: false,
  },
])('$rule', ({ lives: [own, ...theirs], results, order, left, taken, cleared }) => {
  let tower = startTower(pack, 3, 1, scripted(own - 1, ...theirs.flatMap((lives, enemy) => [enemy, lives - 1])));
  let met = '';
  for (const result of results) {
    expect(isTowerOver(tower)).toBe(false);
    const battle = nextBattle(tower);
    met += battle.sides[1].team[0].species.name;
    tower = afterTowerBattle(tower, battle, { W: 0, L: 1, D: null }[result]);
  }
  expect(met).toBe(order);
  expect(tower).toMatchObject({ lives: left, enemiesDefeated: taken });
  expect([isTowerOver(tower), isTowerCleared(tower)]).toEqual([true, cleared]);
});

test('battles are in Rotate, and both sides come back healed with what they gained', () => {
  const tower = startTower(pack, 1, 1, scripted(2, 0, 0));
  const before = structuredClone(tower);
  const first = nextBattle(tower);
  const second = nextBattle(afterTowerBattle(tower, first, playOut(first)), toContender(first.sides[0], CHART));
  expect(second).toMatchObject({
    mode: 'rotate',
    sides: [
      { team: [{ level: 1, hp: 5, experience: 3 }], percent: 13 },
      { team: [{ level: 2, hp: 101, experience: 3 }], percent: 13 },
    ],
  });
  expect(tower).toEqual(before);
});

test.each([
  { floor: 1, maxLevel: 100, level: 1, types: 1 },
  { floor: 2, maxLevel: 100, level: 6, types: 4 },
  { floor: 5, maxLevel: 100, level: 21, types: 13 },
  { floor: 20, maxLevel: 100, level: 96, types: TYPES.length },
  { floor: 20, maxLevel: 50, level: 50, types: TYPES.length },
])('on floor $floor enemies are level $level and have seen $types types', ({ floor, maxLevel, level, types }) => {
  const tower = startTower(packOf(pack.species, { maxLevel }), 3, floor, seededRandom(floor));
  for (const enemy of tower.enemies) expect(enemy.team.map((pokemon) => pokemon.level)).toEqual(Array(6).fill(level));
  expect(toContender(nextBattle(tower).sides[1], CHART).pokedex).toHaveLength(types);
});
