import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cloneBattle, copyBattle, isOver, startBattle, winnerOf } from '../../src/engine/battle.js';
import { forecast } from '../../src/engine/forecast.js';
import { CRITERIA, LINE_MODES } from '../../src/engine/rules.js';
import { choiceAt, playChoices, playTurn, replayBattle } from '../../src/engine/turn.js';
import { CHART, turn, TYPES } from './fixtures.js';

// Few and small values, so that ties in speed and in sorting, and double faints, are common.
const stat = fc.constantFrom(0.5, 3, 4, 8, 8.5, 20, 45);
const species = fc.record({
  name: fc.constantFrom('A', 'B', 'C'),
  type: fc.constantFrom(...TYPES.slice(0, 6)),
  hp: stat,
  attack: stat,
  defence: stat,
  speed: stat,
  line: fc.constant(['A', 'B', 'C']),
});
const contender = fc.record({
  team: fc.array(fc.record({ species, level: fc.integer({ min: 1, max: 4 }), experience: fc.nat(5) }), {
    minLength: 1,
    maxLength: 6,
  }),
  pokedex: fc.subarray(TYPES),
});
const setups = fc.record({
  mode: fc.constantFrom(...LINE_MODES),
  criterion: fc.constantFrom(...CRITERIA),
  chart: fc.constant(CHART),
  rules: fc.record({
    evolutionHp: fc.constantFrom('keep-damage', 'scale'),
    healTo: fc.constantFrom('max', 'base'),
    levelBonus: fc.constantFrom(0, 1, 2.5),
    maxLevel: fc.constantFrom(4, 100),
    teamLimit: fc.constant(6),
  }),
  sides: fc.tuple(contender, contender),
});
const letters = fc.string({ unit: fc.constantFrom('A', 'A', 'S'), maxLength: 40, size: 'max' });

/** Twelve Pokémon of at most 45 HP, twice evolved and with every bonus, hold under this much HP between them. */
const LONGEST_BATTLE = 1500;

function forAnyBattle(check) {
  fc.assert(fc.property(setups, fc.tuple(letters, letters), fc.nat(15), check), { seed: 1, numRuns: 300 });
}

function played(setup, choices, events) {
  const battle = startBattle(setup);
  playChoices(battle, choices, LONGEST_BATTLE, events);
  return battle;
}

test('every battle ends, even one of nothing but SPECIAL, with only the living in line', () => {
  forAnyBattle((setup, choices) => {
    for (const battle of [played(setup, choices), played(setup, Array(2).fill('S'.repeat(LONGEST_BATTLE)))]) {
      expect(isOver(battle)).toBe(true);
      for (const { team, line } of battle.sides) {
        expect(line.toSorted((one, other) => one.slot - other.slot)).toEqual(team.filter(({ hp }) => hp > 0));
      }
    }
  });
});

test('a record that has been through JSON replays to the same battle, and is left as it was', () => {
  forAnyBattle((setup, choices) => {
    const stored = JSON.stringify(setup);
    const live = startBattle(setup);
    const record = ['', ''];
    while (!isOver(live)) {
      const [first, second] = choices.map((side) => choiceAt(side, live.turns));
      playTurn(live, first, second);
      record[0] += first;
      record[1] += second;
    }
    expect(replayBattle(JSON.parse(stored), record)).toEqual(live);
    expect(JSON.stringify(setup)).toBe(stored);
  });
});

test('swapping the sides mirrors the battle', () => {
  forAnyBattle((setup, choices) => {
    const battle = played(setup, choices);
    const mirror = played({ ...setup, sides: setup.sides.toReversed() }, choices.toReversed());
    expect(mirror).toEqual({ ...battle, sides: battle.sides.toReversed() });
    expect(winnerOf(mirror)).toBe(winnerOf(battle) === null ? null : 1 - winnerOf(battle));
  });
});

test('asking for events changes nothing, and they account for every faint', () => {
  forAnyBattle((setup, choices) => {
    const events = [];
    const battle = played(setup, choices, events);
    expect(battle).toEqual(played(setup, choices));
    const fallen = battle.sides.flatMap(({ team }) => team.filter(({ hp }) => hp <= 0));
    expect(events.filter(({ type }) => type === 'fainted')).toHaveLength(fallen.length);
  });
});

test('a clone, or a copy over a used clone, plays on as the original would and leaves it alone', () => {
  forAnyBattle((setup, choices, turns) => {
    const original = replayBattle(setup, choices, turns);
    const copy = cloneBattle(original);
    playChoices(copy, choices.toReversed(), LONGEST_BATTLE);
    copyBattle(copy, original);
    for (const battle of [cloneBattle(original), copy]) {
      expect(battle).toEqual(original);
      playChoices(battle, choices, LONGEST_BATTLE);
      expect(battle).toEqual(played(setup, choices));
    }
    expect(original).toEqual(replayBattle(setup, choices, turns));
  });
});

test('a forecast leaves the battle alone, and comes true in every turn', () => {
  forAnyBattle((setup, choices) => {
    const battle = startBattle(setup);
    while (!isOver(battle) && battle.turns < 12) {
      const { first, blows, faints, relief } = forecast(battle);
      expect(battle).toEqual(replayBattle(setup, choices, battle.turns));
      const fronts = battle.sides.map(({ line }) => line[0]);
      const attacked = cloneBattle(battle);
      const hits = turn(attacked, 'AA').filter(({ type }) => type === 'hit');
      if (first === null) expect(hits).toHaveLength(2);
      else expect(hits[0].side).toBe(first);
      const tiring = blows.some((blow) => blow?.knocksOut) ? 0 : 1;
      for (const side of [0, 1]) {
        const before = fronts[side];
        const after = attacked.sides[side].team[before.slot];
        expect(faints[side]).toBe(after.hp <= 0);
        if (after.level === before.level) expect(after.hp).toBe(before.hp - (blows[1 - side]?.hpLost ?? 0) - tiring);
        const swapped = cloneBattle(battle);
        turn(swapped, side === 0 ? 'SA' : 'AS');
        const fought = swapped.sides[side].team.find(
          ({ slot, experience }) => experience > battle.sides[side].team[slot].experience,
        );
        expect(fought.slot).toBe((relief[side] ?? before).slot);
        expect(relief[side]).not.toBe(before);
      }
      playChoices(battle, choices, battle.turns + 1);
    }
  });
});
