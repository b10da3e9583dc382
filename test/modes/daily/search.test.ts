import { beforeAll, describe, expect, test } from 'vitest';
import { runToEnd } from '../../../src/ai/scheduler.js';
import { isOver, winnerOf } from '../../../src/engine/battle.js';
import { seededRandom } from '../../../src/engine/random.js';
import { loadPack } from '../../../src/pack/load.js';
import { dailyPuzzle, playTurn, startBattle } from '../../ai/built.js';
import { packOf, species } from '../../engine/fixtures.js';

const pack = loadPack();
const puzzleOf = (date, from = pack) => runToEnd(dailyPuzzle(from, date));

function play({ setup, opponent }, choose) {
  const battle = startBattle(setup);
  while (!isOver(battle)) playTurn(battle, choose(battle.turns), opponent[battle.turns % opponent.length]);
  return { winner: winnerOf(battle), turns: battle.turns };
}

const repeating = (pattern) => (turn) => pattern[turn % pattern.length];
const specialsOn = (turns) => (turn) => (turns.includes(turn) ? 'S' : 'A');
const specialsIn = ({ solution }) => solution.replaceAll('A', '').length;

/** Whether some line wins with at most `spare` SPECIALs after those already chosen. */
function canWin(puzzle, spare, chosen = []) {
  const { winner, turns } = play(puzzle, specialsOn(chosen));
  if (winner === 0) return true;
  for (let turn = (chosen.at(-1) ?? -1) + 1; spare > 0 && turn < turns; turn++) {
    if (canWin(puzzle, spare - 1, [...chosen, turn])) return true;
  }
  return false;
}

describe('a whole year', () => {
  // 2029 begins on a Monday.
  const dates = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.UTC(2029, 0, 1 + day)).toISOString().slice(0, 10),
  );
  let year;
  beforeAll(() => {
    year = dates.map((date) => ({ date, ...puzzleOf(date) }));
  }, 300_000);

  test('every solution wins in 6 to 15 turns, and no line wins with fewer SPECIALs', () => {
    for (const puzzle of year) {
      const { solution, date } = puzzle;
      expect(solution, date).toMatch(/^[AS]{6,15}$/);
      expect(play(puzzle, repeating(solution)), date).toEqual({ winner: 0, turns: solution.length });
      expect(canWin(puzzle, specialsIn(puzzle) - 1), date).toBe(false);
    }
  });

  test('always attacking loses, and no mindless line wins', () => {
    for (const puzzle of year) {
      expect(play(puzzle, repeating('A')).winner, puzzle.date).toBe(1);
      const habits = ['S', 'AS', 'SA', 'AAS', puzzle.opponent].map(repeating);
      for (const choose of [...habits, specialsOn([0]), specialsOn([0, 1])]) {
        expect(play(puzzle, choose).winner, puzzle.date).not.toBe(0);
      }
    }
  });

  test('no two days are alike, and no species appears twice in a day', () => {
    const rosters = year.map(({ setup }) => setup.sides.flatMap(({ team }) => team.map(({ species }) => species.name)));
    expect(new Set(rosters.map(String)).size).toBe(365);
    expect(rosters.filter((names) => new Set(names).size < names.length)).toEqual([]);
  });

  test('from Monday to Sunday, more SPECIALs are needed and guessing wins less often', () => {
    expect(year.map(({ stars }) => stars)).toEqual(dates.map((_, day) => (day % 7) + 1));
    expect(year.map(specialsIn)).toEqual(dates.map((_, day) => [1, 1, 1, 2, 2, 2, 3][day % 7]));
    const random = seededRandom('guesses');
    const guess = () => (random.below(4) === 0 ? 'S' : 'A');
    const luckyWins = [0, 0, 0, 0, 0, 0, 0];
    for (const puzzle of year) {
      for (let tries = 0; tries < 200; tries++) if (play(puzzle, guess).winner === 0) luckyWins[puzzle.stars - 1]++;
    }
    for (let day = 1; day < 7; day++) expect(luckyWins[day]).toBeLessThan(luckyWins[day - 1] * 0.85);
  });

  test('a date always gives the same puzzle', () => {
    expect({ date: dates[40], ...puzzleOf(dates[40]) }).toEqual(year[40]);
  });
});

test('a pack with small teams still has a puzzle on Sunday', () => {
  const puzzle = puzzleOf('2029-01-07', { ...pack, rules: { ...pack.rules, teamLimit: 2 } });
  expect(puzzle.setup.sides.map(({ team }) => team.length)).toEqual([2, 2]);
  expect(play(puzzle, repeating(puzzle.solution)).winner).toBe(0);
});

test('a pack of one species, where every battle is a draw, has none', () => {
  expect(puzzleOf('2029-01-02', packOf([species('Only')]))).toBeUndefined();
});

test.each(['', 'today', '2029-1-1', '2029-02-30'])('the date "%s" is refused', (date) => {
  expect(() => puzzleOf(date)).toThrow('YYYY-MM-DD');
});
