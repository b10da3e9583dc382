import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../../src/ai/scheduler.js';
import { startBattle } from '../../../src/engine/battle.js';
import { newPokemon } from '../../../src/engine/pokemon.js';
import { stagesWithoutThinking } from '../../../src/modes/expedition/ai/proof.js';
import { twistsToTry } from '../../../src/modes/expedition/ai/week.js';
import {
  afterBattle,
  fightStage,
  followLine,
  openingRound,
  rewarded,
  setOut,
  stageSetup,
  TWISTS,
} from '../../../src/modes/expedition/model/rules.js';
import { weekOf } from '../../../src/modes/expedition/model/weeks.js';
import { loadPack } from '../../../src/pack/load.js';
import { weeklyExpedition } from '../../ai/built.js';

const pack = loadPack();
const make = (week, from = pack) => runToEnd(weeklyExpedition(from, week));
const weeks = TWISTS.map((_, index) => make(`2027-W0${index + 1}`));
const withTwist = (twist) => weeks.find((week) => week.twist === twist).route;
const names = (team) => team.map(({ species }) => species.name);

describe('a week', () => {
  test('takes each twist in turn', () => {
    expect(new Set(weeks.map(({ twist }) => twist))).toEqual(new Set(TWISTS));
  });

  test('keeps the twist that it was released with, up to 2026-W53', () => {
    for (let number = 1; number <= 53; number++)
      expect(twistsToTry(`2026-W${String(number).padStart(2, '0')}`)[0]).toBe(TWISTS[(2026 * 52 + number) % 7]);
  });

  test('has the twist after that of the week before, whether a year has 52 weeks or 53', () => {
    const turnOf = (index) => TWISTS.indexOf(twistsToTry(weekOf(Date.UTC(2026, 0, 1 + 7 * index)))[0]);
    for (let index = 1; index < 53 * 30; index++) expect(turnOf(index)).toBe((turnOf(index - 1) + 1) % 7);
  });

  test('does not repeat a twist that came early, because the pack could not use the one before it', () => {
    const smallTeams = { ...pack, rules: { ...pack.rules, teamLimit: 4 } };
    expect(twistsToTry('2026-W06')[0]).toBe('small-team');
    expect(make('2026-W06', smallTeams).twist).toBe('sharp');
    expect(runToEnd(weeklyExpedition(smallTeams, '2026-W07', 'sharp')).twist).toBe('set');
  });

  test.each(weeks)('with $twist is cleared by its line, and not by taking the first offer', ({ route, line }) => {
    const stored = JSON.parse(JSON.stringify({ route, line }));
    expect(followLine(stored.route, stored.line).at(-1)).toMatchObject({ cleared: 12 });
    expect(stagesWithoutThinking(route)).toBeGreaterThanOrEqual(1);
    expect(stagesWithoutThinking(route)).toBeLessThan(10);
    expect(route.starters).toHaveLength(6);
    expect(route.stages.map(({ rewards }) => rewards.length)).toEqual([...Array(11).fill(3), 0]);
  });

  test('is the same every time, and unlike the same week of another year', () => {
    expect(make('2027-W01')).toEqual(weeks[0]);
    expect(make('2028-W01').route.starters).not.toEqual(weeks[0].route.starters);
  });

  test('cannot be made from five species', () => {
    expect(make('2027-W01', { ...pack, species: pack.species.slice(0, 5) })).toBeUndefined();
  });

  test('with an inverse chart turns strengths into weaknesses, and immunity into one', () => {
    const { types, effectiveness } = withTwist('inverse').chart;
    const factor = (attacker, defender) => effectiveness[types.indexOf(attacker)][types.indexOf(defender)];
    expect([factor('Water', 'Fire'), factor('Fire', 'Water'), factor('Normal', 'Ghost')]).toEqual([0.5, 2, 2]);
  });
});

describe('a party', () => {
  const route = withTwist('small-team');

  test('leads with its first Pokémon in Set too', () => {
    const party = setOut(withTwist('set'), [2, 0, 1]);
    expect(names(startBattle(stageSetup(withTwist('set'), party)).sides[0].line)).toEqual(names(party.team));
  });

  test('meets the foes in their order, but for one that Special withdraws', () => {
    const [stage] = route.stages;
    const sturdy = () => newPokemon({ ...pack.species[0], hp: 9999 });
    const team = [sturdy(), sturdy(), sturdy(), sturdy()];
    const met = (pattern) =>
      openingRound(
        { ...route, stages: [{ ...stage, foe: { team, pokedex: [] }, pattern }] },
        { ...setOut(route, []), team },
      );
    expect(met('A')).toEqual([0, 1, 2, 3]);
    // On turn 3 the line 2301 becomes 3012, and then its back half turns round: 3021.
    expect(met('AAS')).toEqual([0, 1, 3, 0]);
  });

  test('loses a life and gains nothing from a loss', () => {
    const party = { ...setOut(route, [0, 1, 2]), cleared: 11 };
    const battle = fightStage(route, party);
    expect(afterBattle(route, party, battle)).toEqual({ ...party, lives: 2 });
  });

  test('loses a life for a battle that it gives up', () => {
    const party = setOut(route, [0, 1, 2]);
    expect(afterBattle(route, party, startBattle(stageSetup(route, party)))).toMatchObject({ lives: 2, cleared: 0 });
  });

  test('adds a recruit at the back until it is full, then puts one in the place chosen', () => {
    const recruit = (index) => ({ kind: 'recruit', pokemon: newPokemon(pack.species[index]) });
    const three = setOut(route, [0, 1, 2]);
    const four = rewarded(route, three, recruit(0), 1);
    expect(names(four.team)).toEqual([...names(three.team), 'Bulbasaur']);
    expect(names(rewarded(route, four, recruit(1), 1).team)).toEqual(names(four.team).with(1, 'Charmander'));
  });
});
