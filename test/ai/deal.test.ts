import { describe, expect, test } from 'vitest';
import { canDeal, deal } from '../../src/ai/deal.js';
import { favourite } from '../../src/ai/favourite.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { startBattle, winnerOf } from '../../src/engine/battle.js';
import { teamPrice } from '../../src/engine/budget.js';
import { CRITERIA, LINE_MODES } from '../../src/engine/rules.js';
import { replayBattle } from '../../src/engine/turn.js';
import { loadPack } from '../../src/pack/load.js';
import { packOf, species } from '../engine/fixtures.js';

const pack = loadPack();
const ROTATE = { mode: 'rotate', criterion: 'hp' };
const teamsOf = ({ sides }) => sides.map(({ team }) => team.map((pokemon) => pokemon.species));

/** Tries every placing of up to two SPECIALs, without the search's help. */
function canBeatAttacking(setup, side) {
  for (let first = -1; first < 40; first++) {
    for (let second = first; second < 40; second++) {
      const letters = Array.from({ length: 40 }, (_, turn) => (turn === first || turn === second ? 'S' : 'A')).join('');
      if (winnerOf(replayBattle(setup, side === 0 ? [letters, ''] : ['', letters], 1000)) === side) return true;
    }
  }
  return false;
}

describe('a deal', () => {
  test.each(LINE_MODES)('in %s is level, brisk and open to both sides', (mode) => {
    for (let seed = 0; seed < 15; seed++) {
      const format = { mode, criterion: CRITERIA[seed % CRITERIA.length] };
      const setup = runToEnd(deal(pack, format, `${seed}`));
      const teams = teamsOf(setup);
      const [zero, one] = startBattle(setup).sides;
      expect(setup).toMatchObject(format);
      expect(new Set(teams.flat()).size).toBe(12);
      expect([...zero.team, ...one.team].map(({ level }) => level)).toEqual(Array(12).fill(1));
      expect(zero.percent).toBe(one.percent);
      expect(Math.abs(teamPrice(teams[0]) - teamPrice(teams[1]))).toBeLessThanOrEqual(2);
      expect(replayBattle(setup, ['', ''], 1000).turns).toBeLessThanOrEqual(30);
      expect([canBeatAttacking(setup, 0), canBeatAttacking(setup, 1)]).toEqual([true, true]);
    }
  });

  test('follows from its seed', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => teamsOf(runToEnd(deal(pack, ROTATE, seed))));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('never sets Normal against Ghost', () => {
    const haunted = { ...pack, species: pack.species.map((one, at) => (at % 8 ? one : { ...one, type: 'Ghost' })) };
    for (let seed = 0; seed < 20; seed++) {
      const [zero, one] = teamsOf(runToEnd(deal(haunted, ROTATE, `${seed}`))).map((team) =>
        team.map(({ type }) => type),
      );
      expect(zero.includes('Normal') && one.includes('Ghost')).toBe(false);
      expect(one.includes('Normal') && zero.includes('Ghost')).toBe(false);
    }
  });

  const clones = (stats) => Array.from({ length: 20 }, (_, index) => species(`S${index}`, stats));
  test.each([
    ['a roster of eight', true, { ...pack, species: pack.species.slice(0, 8) }],
    ['no prices', true, { ...pack, species: pack.species.map((one) => ({ ...one, price: undefined })) }],
    ['teams of twelve', true, { ...pack, rules: { ...pack.rules, teamLimit: 12 } }],
    ['fewer species than a team', false, { ...pack, species: pack.species.slice(0, 5) }],
    ['teams of one, where a choice changes nothing', false, packOf(clones({ hp: 4 }), { teamLimit: 1 })],
    ['only long battles', false, packOf(clones({ hp: 5000 }))],
  ])('from a pack with %s: %s', (_, possible, unusual) => {
    expect(canDeal(unusual, ROTATE)).toBe(possible);
    expect(runToEnd(deal(unusual, ROTATE, 'seed')) !== undefined).toBe(possible);
  });
});

describe('the favourite', () => {
  const newcomer = { levels: [1, 1, 1, 1, 1, 1] };
  test.each([
    ['another newcomer', newcomer, false],
    ['one level in one Pokémon', { ...newcomer, levels: [1, 1, 2, 1, 1, 1] }, false],
    ['a full Pokédex', { ...newcomer, types: 15 }, true],
    ['a team at level 5', { ...newcomer, levels: [5, 5, 5, 5, 5, 5] }, true],
  ])('of a newcomer against %s', (_, other, isFavourite) => {
    expect(runToEnd(favourite(pack, ROTATE, [newcomer, other]))).toBe(isFavourite ? 1 : undefined);
    expect(runToEnd(favourite(pack, ROTATE, [other, newcomer]))).toBe(isFavourite ? 0 : undefined);
  });

  test('of a full team against two Pokémon is the full team', () => {
    expect(runToEnd(favourite(pack, ROTATE, [newcomer, { levels: [1, 1] }]))).toBe(0);
  });
});
