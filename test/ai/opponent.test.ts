import { describe, expect, test } from 'vitest';
import { solveGame } from '../../src/ai/matrix-game.js';
import { chooseMove } from '../../src/ai/opponent.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { isOver, startBattle } from '../../src/engine/battle.js';
import { seededRandom } from '../../src/engine/random.js';
import { LINE_MODES } from '../../src/engine/rules.js';
import { playTurn } from '../../src/engine/turn.js';
import { DIFFICULTIES } from '../../src/model/seat.js';
import { loadPack } from '../../src/pack/load.js';
import { battleOf, species } from '../engine/fixtures.js';
import { matches } from './built.js';

const { alwaysAttack, computer, randomSetup, specialAFifth, winRate } = matches;
const pack = loadPack();
/** Gives this fraction of its range on every call. */
const steady = (share) => ({ below: (bound) => Math.floor(share * bound) });
const choose = (battle, side, difficulty, share = 0.5, foeChoices = '') =>
  runToEnd(chooseMove(battle, side, difficulty, steady(share), foeChoices));

test.each([
  { game: 'ATTACK is always better', payoffs: [3, 2, 1, 0], value: 2, special: 0 },
  { game: 'SPECIAL is always better', payoffs: [0, 1, 2, 3], value: 2, special: 1 },
  { game: 'nothing matters', payoffs: [1, 1, 1, 1], value: 1, special: 0 },
  { game: 'matching pennies', payoffs: [1, -1, -1, 1], value: 0, special: 0.5 },
  { game: 'uneven pennies', payoffs: [3, 0, 0, 1], value: 0.75, special: 0.75 },
])('a 2x2 game where $game', ({ payoffs, value, special }) => {
  expect(solveGame(payoffs)).toEqual({ value, special });
});

describe('facing a Sweeper that cannot hurt the Ghost waiting behind a Lamb', () => {
  // The Ghost outlasts the Sweeper by one turn, unless the Sweeper gains HP by felling the Lamb and evolving.
  const choices = (difficulty, hp) => {
    const sweeper = species('Sweeper', { hp, attack: 500, speed: 99, line: ['Sweeper', 'Giant'] });
    const team = [species('Lamb', { hp: 1 }), species('Ghost', { type: 'Ghost', hp: hp + 0.25 })];
    const mode = 'rotate';
    return [
      choose(battleOf(team, [sweeper], { mode }), 0, difficulty),
      choose(battleOf([sweeper], team, { mode }), 1, difficulty),
    ];
  };

  test.each(['normal', 'hard'])('%s finds a win that takes one SPECIAL, from either side', (difficulty) => {
    expect(choices(difficulty, 1)).toEqual(['S', 'S']);
  });

  test('hard finds a win that takes five SPECIALs running', () => {
    expect(choices('hard', 5)).toEqual(['S', 'S']);
  });
});

test('easy sometimes leaves a bad matchup, and never a good one', () => {
  const [fire, water, grass] = ['Fire', 'Water', 'Grass'].map((type) => species(type, { type }));
  const losing = battleOf([fire, grass], [water], { mode: 'rotate' });
  expect([choose(losing, 0, 'easy', 0), choose(losing, 0, 'easy', 0.99)]).toEqual(['S', 'A']);
  expect(choose(battleOf([grass, fire], [water], { mode: 'rotate' }), 0, 'easy', 0)).toBe('A');
});

test.each(DIFFICULTIES)('%s never picks a SPECIAL that moves nobody', (difficulty) => {
  const fire = species('Fire', { type: 'Fire' });
  const foes = [species('Water', { type: 'Water' })];
  expect(choose(battleOf([fire, fire, fire], foes, { mode: 'set' }), 0, difficulty, 0)).toBe('A');
  expect(choose(battleOf([fire], foes, { mode: 'optimise' }), 0, difficulty, 0)).toBe('A');
});

test.each(DIFFICULTIES)('%s repeats itself, leaves the battle alone and ignores a pending choice', (difficulty) => {
  for (const mode of LINE_MODES) {
    const battle = startBattle(randomSetup(pack, mode, seededRandom('purity', mode)));
    while (!isOver(battle)) {
      const before = JSON.stringify(battle);
      const past = 'A'.repeat(battle.turns);
      const choice = choose(battle, 1, difficulty, 0.3, past);
      expect(choose(battle, 1, difficulty, 0.3, `${past}S`)).toBe(choice);
      expect(JSON.stringify(battle)).toBe(before);
      playTurn(battle, 'A', choice);
    }
  }
});

test('hard mixes its choices where either could be punished', () => {
  const battles = Array.from({ length: 30 }, (_, seed) => startBattle(randomSetup(pack, 'rotate', seededRandom(seed))));
  const mixed = battles.filter((battle) => {
    playTurn(battle, 'S', 'A');
    return choose(battle, 1, 'hard', 0, 'S') !== choose(battle, 1, 'hard', 0.999, 'S');
  });
  expect(mixed.length).toBeGreaterThan(0);
});

test('a battle that stalls for a million turns takes hard only a few slices', () => {
  const team = (type) => Array.from({ length: 6 }, () => species(type, { type, hp: 200_000 }));
  const battle = battleOf(team('Normal'), team('Ghost'), { mode: 'rotate' });
  expect([...chooseMove(battle, 0, 'hard', steady(0))].length).toBeLessThanOrEqual(4);
});

// The benchmark measures these properly. Here a small sample must clear an even chance by its whole interval.
test.each([
  { match: 'hard beats always attacking', players: [computer('hard'), alwaysAttack], pairs: 12 },
  { match: 'hard beats random SPECIALs', players: [computer('hard'), specialAFifth], pairs: 12 },
  { match: 'hard beats normal', players: [computer('hard'), computer('normal')], pairs: 20 },
  { match: 'normal beats easy', players: [computer('normal'), computer('easy')], pairs: 200 },
  { match: 'always attacking beats easy', players: [alwaysAttack, computer('easy')], pairs: 400 },
])('$match in Rotate', ({ players, pairs }) => {
  const { rate, margin } = winRate(pack, 'rotate', players, pairs, 'test');
  expect(rate - margin).toBeGreaterThan(0.5);
});
