import { describe, expect, test } from 'vitest';
import { isOver, startBattle, winnerOf } from '../../src/engine/battle.js';
import { replayBattle } from '../../src/engine/turn.js';
import { earnedBadges, reachBadge, takeNews } from '../../src/model/collection/collection.js';
import { rewardBattle, rewardRisk } from '../../src/model/collection/feats.js';
import { rewardRecord } from '../../src/model/collection/record.js';
import { withShinies } from '../../src/model/collection/shinies.js';
import { rewardExpedition } from '../../src/modes/expedition/model/badges.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { decode } from '../../src/store/values.js';

const earned = (trainer) => (trainer.collection ? earnedBadges(trainer.collection) : []);
const pokemon = (type, changes = {}, level = 1) => ({
  species: { name: 'One', type, hp: 100, attack: 50, defence: 10, speed: 10, line: ['One', 'Two'], ...changes },
  level,
  experience: 0,
});
const trio = (level = 1) => ['A', 'B', 'C'].map((type) => pokemon(type, {}, level));
const setupOf = (own, foe, mode = 'set') => ({
  mode,
  criterion: 'hp',
  rules: { evolutionHp: 'scale', healTo: 'max', levelBonus: 1, maxLevel: 100, teamLimit: 6 },
  chart: { types: ['A', 'B', 'C'], effectiveness: Array(3).fill([1, 1, 1]) },
  sides: [own, foe].map((team) => ({ team, pokedex: [] })),
});
const computer = (difficulty) => ({ character: 'computer', ai: { kind: 'search', difficulty } });
const member = { userId: '2', name: 'Blue' };

/** What side 0 earns by a win that leaves its team with these shares of their HP. */
function win({
  own = trio(),
  foe = trio(),
  left = [1, 0.5, 0],
  evolved = 0,
  mode = 'set',
  against = computer('normal'),
  result = {},
  trainer = {},
  ...game
} = {}) {
  const setup = setupOf(own, foe, mode);
  const battle = startBattle(setup);
  const [side] = battle.sides;
  side.team.forEach((fighter, slot) => {
    fighter.hp = fighter.maxHp * left[slot];
    if (slot < evolved) fighter.form++;
  });
  side.line = side.line.filter(({ hp }) => hp > 0);
  const record = { purpose: { type: 'practice' }, seats: [{ userId: '1', name: 'Red' }, against], setup, ...game };
  rewardBattle(trainer, record, { winner: 0, forfeit: false, ...result }, battle, 0);
  return earned(trainer);
}

describe('a win', () => {
  test.each([
    ['with two left', {}, []],
    ['with one left, just over a tenth', { left: [0, 0.11, 0] }, ['last-stand']],
    ['with one left, on a tenth', { left: [0, 0.1, 0] }, ['last-stand', 'photo-finish']],
    ['with all left', { left: [1, 1, 0.01] }, ['flawless']],
    ['at level 2 against 3', { own: trio(2), foe: trio(3) }, ['underdog']],
    ['at level 3 against 4', { own: trio(3), foe: trio(4) }, []],
    ['by outnumbering higher levels', { own: [...trio(), pokemon('A')], left: [1, 1, 0, 0], foe: trio(3) }, []],
    ['with three evolving', { evolved: 3 }, ['evolution']],
    ['with two evolving', { evolved: 2 }, []],
    ['with three that had evolved before', { own: trio(2), foe: trio(2) }, []],
    ['with one type', { own: [pokemon('A'), pokemon('A'), pokemon('A')] }, ['specialist']],
    ['over Hard with a chosen team', { against: computer('hard') }, []],
    ['in a ranked battle', { against: member, purpose: { type: 'challenge', ranked: true } }, ['contender']],
    [
      'over Hard with dealt teams',
      { against: computer('hard'), purpose: { type: 'practice', dealt: true } },
      ['mastermind'],
    ],
    ['over Normal with dealt teams', { purpose: { type: 'practice', dealt: true } }, []],
    [
      'in an even match',
      { against: member, purpose: { type: 'challenge', ranked: false, dealt: true } },
      ['fair-fight'],
    ],
    [
      'over a member with own teams',
      { against: member, purpose: { type: 'challenge', ranked: false, dealt: false } },
      [],
    ],
    ['with a lone Pokémon', { own: [pokemon('A')], left: [0.05] }, []],
    ['over a lone Pokémon', { foe: [pokemon('A')], left: [1, 1, 1] }, []],
    ['over Easy', { against: computer('easy'), left: [1, 1, 1] }, []],
    ["over a friend's borrowed team", { against: { ...member, ai: computer('hard').ai }, left: [1, 1, 1] }, []],
  ])('%s', (_, facts, feats) => {
    expect(win(facts)).toEqual(['first-win', ...feats]);
  });

  test.each([
    ['by forfeit', { result: { forfeit: true } }],
    ['by the other side', { result: { winner: 1 } }],
    ['over someone who ran out of time', { against: member, timedOut: [false, true] }],
    ['in a retry', { purpose: { type: 'retry', fromTurn: 9 } }],
    ['in a puzzle', { purpose: { type: 'daily', date: '2026-03-02', stars: 1 } }],
  ])('%s earns nothing', (_, facts) => {
    expect(win({ left: [1, 1, 1], ...facts })).toEqual([]);
  });

  test('in each mode, not three times in one, makes an all-rounder', () => {
    const trainer = {};
    const modes = ['set', 'set', 'rotate', 'rotate', 'optimise'];
    expect(modes.map((mode) => win({ trainer, mode }).includes('all-rounder'))).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
  });
});

test.each([
  [{ odds: [0.24] }, 0, false, ['long-shot']],
  [{ odds: [0.25] }, 0, false, []],
  [{ odds: [0.8] }, 1, false, ['long-shot']],
  [{ odds: [null], drafted: true }, 0, false, ['general']],
  [{ odds: [0.1], drafted: true }, 0, true, []],
])('Risk %j, won by side %i (forfeit: %s), earns %j', (game, winner, forfeit, badges) => {
  const players = [{}, {}];
  players.forEach((trainer, side) => rewardRisk(trainer, game, { winner, forfeit }, side));
  expect([earned(players[winner]), earned(players[1 - winner])]).toEqual([badges, []]);
});

test('a badge is news once, and progress never falls', () => {
  const trainer = {};
  for (const floor of [2, 1]) reachBadge(trainer, 'climber', floor);
  expect([trainer.collection.progress.climber, takeNews(trainer)]).toEqual([2, undefined]);
  for (const floor of [3, 4]) reachBadge(trainer, 'climber', floor);
  expect([takeNews(trainer), takeNews(trainer)]).toEqual([{ badges: ['climber'], shinies: 0 }, undefined]);
});

test('an expedition gives one shiny a week, however often it is cleared', () => {
  const trainer = {};
  rewardExpedition(trainer, { week: '2026-W09', stagesCleared: 11, livesLost: 3 });
  expect(takeNews(trainer)).toEqual({ badges: ['scout'], shinies: 0 });
  for (const week of ['2026-W09', '2026-W09', '2026-W10', '2026-W53']) {
    rewardExpedition(trainer, { week, stagesCleared: 12, livesLost: 1 });
  }
  expect(takeNews(trainer)).toEqual({ badges: ['explorer'], shinies: 3 });
  rewardExpedition(trainer, { week: '2027-W01', stagesCleared: 12, livesLost: 0 });
  expect(takeNews(trainer)).toEqual({ badges: ['unscathed', 'pathfinder'], shinies: 1 });
});

const RELEASED = {
  team: [],
  rankedTeam: [],
  pokemon: {},
  pokedex: [],
  record: { wins: 40, losses: 0, draws: 0 },
  risk: { wins: 9, losses: 0 },
  tower: { battles: 0, cleared: 0, lost: 0 },
  daily: { bestStreak: 0 },
  servers: [],
};
const opened = (changes) =>
  decode(trainers, 'trainer:1', JSON.stringify({ value: { version: 1, data: { ...RELEASED, ...changes } } }));
const solved = (streak, changes = {}) => ({ date: '2026-03-01', stars: 7, attempts: 2, streak, ...changes });

test.each([
  ['wins that may be forfeits', {}, [], 0],
  [
    'the top',
    { tower: { battles: 150, cleared: 20, lost: 3, best: { floor: 20, battles: 150 } } },
    ['first-win', 'climber', 'high-rise', 'summit'],
    1,
  ],
  ['a streak of 14 that is still going', { daily: { bestStreak: 14, solved: solved(14) } }, ['week-streak'], 2],
  [
    'streaks of 30 and 8',
    { daily: { bestStreak: 30, solved: solved(8, { attempts: 1 }) } },
    ['insight', 'week-streak', 'month-streak'],
    5,
  ],
  [
    '20 copies of one species',
    { pokemon: Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`Abra#${at}`, [2, 0]])) },
    [],
    0,
  ],
  [
    '20 species raised',
    { pokemon: Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`S${at}#1`, [2, 0]])) },
    ['breeder'],
    0,
  ],
])('a released record with %s is granted what it proves, once', (_, changes, badges, shinies) => {
  const trainer = opened(changes);
  rewardRecord(trainer);
  expect([earned(trainer), trainer.collection.unspent, takeNews(trainer)]).toEqual([badges, shinies, undefined]);
});

test('each seventh day of a streak gives a shiny', () => {
  const trainer = opened({});
  const days = [];
  for (let day = 1; day <= 21; day++) {
    trainer.daily = { bestStreak: day, solved: solved(day, { date: `2026-03-${String(day).padStart(2, '0')}` }) };
    for (let games = 0; games < 2; games++) rewardRecord(trainer);
    if (takeNews(trainer)?.shinies === 1) days.push(day);
  }
  expect(days).toEqual([7, 14, 21]);
});

test('shinies change no battle, and do not pass to whoever takes the team over', () => {
  const setup = setupOf(trio(), [pokemon('A', { speed: 11 }), ...trio()], 'rotate');
  const shiny = withShinies({ collection: { shinies: ['One'] } }, setup.sides[0]);
  const play = (own) => {
    const choices = ['', ''];
    let battle = startBattle(setup);
    while (!isOver(battle))
      battle = replayBattle({ ...setup, sides: [own, setup.sides[1]] }, [(choices[0] += 'A'), (choices[1] += 'A')]);
    return [winnerOf(battle), battle.turns, battle.sides.map(({ team }) => team.map(({ hp }) => hp))];
  };
  expect(shiny.team.map(({ species }) => species.shiny)).toEqual([true, true, true]);
  expect(play(shiny)).toEqual(play(setup.sides[0]));
  expect(withShinies(undefined, shiny)).toEqual(setup.sides[0]);
});
