import { describe, expect, test } from 'vitest';
import { playGame, randomSetup, specialAFifth } from '../../bench/matches.js';
import { reviewBattle } from '../../src/ai/review.js';
import { turningPointOf } from '../../src/ai/review-story.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { isOver, winnerOf } from '../../src/engine/battle.js';
import { newPokemon } from '../../src/engine/pokemon.js';
import { seededRandom } from '../../src/engine/random.js';
import { DEFAULT_RULES, LINE_MODES } from '../../src/engine/rules.js';
import { playOut, replayBattle } from '../../src/engine/turn.js';
import { loadPack } from '../../src/pack/load.js';
import { CHART, species } from '../engine/fixtures.js';

function setupOf(...teams) {
  const sides = teams.map((team) => ({ team: team.map((member) => newPokemon(member)), pokedex: [] }));
  return { mode: 'rotate', criterion: 'hp', rules: DEFAULT_RULES, chart: CHART, sides };
}

const review = (...record) => runToEnd(reviewBattle(...record));
const attacks = (turns) => ['A'.repeat(turns), 'A'.repeat(turns)];

describe('a Sweeper that evolves to 7.5 HP by felling the Lamb, and cannot hurt a Ghost', () => {
  const sweeper = species('Sweeper', { hp: 5, attack: 500, speed: 99, line: ['Sweeper', 'Giant'] });
  const lamb = species('Lamb', { hp: 1 });
  const ghost = (hp) => species('Ghost', { type: 'Ghost', hp });

  test('would have lost to SPECIAL whenever the Lamb was in front', () => {
    // The Ghost must take five turns running, and Rotate puts the Lamb in front after each.
    const { advice } = review(setupOf([lamb, ghost(6)], [sweeper]), attacks(7), 0);
    expect(advice).toMatchObject({ kind: 'would-have-won', turn: 1, choice: 'S', sent: 'Ghost', stays: false });
    expect(advice).toMatchObject({ line: 'SSSSS' });
  });

  test('cannot be stopped by a frail Ghost, and is named as the reason', () => {
    expect(review(setupOf([lamb, ghost(2)], [sweeper]), attacks(3), 0).advice).toEqual({
      kind: 'no-help',
      exhaustive: true,
      matchup: { mine: 'Lamb', theirs: 'Sweeper', knockouts: 2, effectiveness: 1 },
    });
  });

  test('is credited in the review of its own side', () => {
    const { advice, leads } = review(setupOf([lamb, ghost(2)], [sweeper]), attacks(3), 1);
    expect(advice).toEqual({
      kind: 'won',
      matchup: { mine: 'Sweeper', theirs: 'Lamb', knockouts: 2, effectiveness: 1 },
    });
    expect(leads).toHaveLength(4);
    expect(leads.at(-1)).toBe(-1);
  });
});

test('a draw that was there for the taking is better, and is not called a win', () => {
  // Twins of 4 HP lose 2 a turn when both attack, so passing the second turn throws the draw away.
  const twin = species('Twin', { hp: 4 });
  expect(review(setupOf([twin], [twin]), ['AS', 'AA'], 0).advice).toEqual({
    kind: 'better',
    turn: 2,
    choice: 'A',
    sent: 'Twin',
    stays: true,
    draws: true,
    extraKnockouts: 1,
  });
});

describe('after a forfeit', () => {
  // Each loses 2 HP a turn, so Small falls in turn 5.
  const setup = setupOf([species('Big', { hp: 20 })], [species('Small', { hp: 10 })]);

  test.each([0, 2])('%i turns are too few to judge', (turns) => {
    const { advice, leads, turningPoint } = review(setup, attacks(turns), 0, 1);
    expect([advice, leads.length, turningPoint]).toEqual([{ kind: 'too-short' }, turns + 1, undefined]);
  });

  test('whoever gave up a won battle is told so', () => {
    expect(review(setup, attacks(3), 0, 1).advice).toEqual({ kind: 'was-winning', turns: 2 });
  });

  test('advice starts no later than the turn that was never played, where a retry can', () => {
    const late = [...Array(12).keys()].flatMap((seed) => {
      const dealt = randomSetup(loadPack(), 'rotate', seededRandom(seed, 'forfeit'));
      const { advice } = review(dealt, attacks(3), 0, 1);
      if ('turn' in advice) expect(advice.turn).toBeLessThanOrEqual(4);
      return advice.kind === 'would-have-won' && advice.choice === 'A' ? [{ dealt, advice }] : [];
    });
    expect(late.length).toBeGreaterThan(0);
    for (const { dealt, advice } of late) {
      const line = `AAA${advice.line}`;
      expect(winnerOf(replayBattle(dealt, [line, ''], line.length))).toBe(0);
    }
  });

  test('whoever was given the win has won, even from behind', () => {
    expect(review(setup, attacks(3), 1, 1).advice).toMatchObject({
      kind: 'won',
      matchup: { mine: 'Small', knockouts: 0 },
    });
  });
});

test.each([
  { battle: 'played to the end', turns: 6000 },
  { battle: 'given up early', turns: 50 },
])('a battle of thousands of turns, $battle, takes bounded work and is not called exhaustive', ({ turns }) => {
  const setup = setupOf([species('Plain', { hp: 6000 })], [species('Ghost', { type: 'Ghost', hp: 7000 })]);
  expect([...reviewBattle(setup, attacks(turns), 0)].length).toBeLessThan(100);
  const { advice, leads } = review(setup, attacks(turns), 0);
  expect(advice).toMatchObject({ kind: 'no-help', exhaustive: false });
  expect(leads).toHaveLength(turns + 1);
});

test.each([
  { story: 'the lead changes hands for good', leads: [0.2, -0.1, 0.3, -0.2, -0.5, -1], turn: 3 },
  { story: 'the winner always led', leads: [0.1, 0.15, 0.5, 0.6, 1], turn: 2 },
  { story: 'nobody ends ahead', leads: [0.1, -0.3, 0], turn: undefined },
])('the turning point when $story', ({ leads, turn }) => {
  expect(turningPointOf(leads)).toBe(turn);
});

/** The fewest changes that win, found by trying both choices at every turn with no shortcuts. */
function fewestChanges(setup, choices, side, line = '') {
  const battle = replayBattle(setup, side === 0 ? [line, choices[1]] : [choices[0], line], line.length);
  if (isOver(battle)) return winnerOf(battle) === side ? 0 : Infinity;
  const played = choices[side][line.length] ?? 'A';
  return Math.min(
    ...['A', 'S'].map((next) => Number(next !== played) + fewestChanges(setup, choices, side, line + next)),
  );
}

test('advice on random battles holds when it is played out', () => {
  const shipped = loadPack();
  const kinds = new Set();
  let bruteForced = 0;
  for (let seed = 0; seed < 90; seed++) {
    const random = seededRandom(seed, 'review');
    const small = seed % 6 > 0;
    const setup = randomSetup(
      { ...shipped, rules: { ...shipped.rules, teamLimit: small ? 2 : 6 } },
      LINE_MODES[(seed % 5) % 3],
      random,
    );
    const { winner, choices } = playGame(setup, [specialAFifth, specialAFifth], random);
    const side = winner === 0 ? 1 : 0;
    const before = JSON.stringify(setup);
    const { advice, leads } = review(setup, choices, side);
    expect(JSON.stringify(setup)).toBe(before);
    expect(leads.filter((lead) => Math.abs(lead) <= 1)).toHaveLength(choices[0].length + 1);
    kinds.add(advice.kind);

    if (advice.kind === 'would-have-won') {
      const line = choices[side].slice(0, advice.turn - 1).padEnd(advice.turn - 1, 'A') + advice.line;
      const battle = replayBattle(setup, choices.with(side, line), line.length);
      expect([isOver(battle), playOut(battle), battle.turns], `seed ${seed}`).toEqual([true, side, line.length]);
    }
    if (small && choices[0].length <= 6) {
      const isChange = (letter, index) => letter !== (choices[side][advice.turn - 1 + index] ?? 'A');
      const claimed = advice.kind === 'would-have-won' ? advice.line.split('').filter(isChange).length : Infinity;
      expect(claimed, `seed ${seed}`).toBe(fewestChanges(setup, choices, side));
      bruteForced++;
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['would-have-won', 'no-help']));
  expect(bruteForced).toBeGreaterThan(15);
});
