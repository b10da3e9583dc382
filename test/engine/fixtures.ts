import { startBattle } from '../../src/engine/battle.js';
import { formName, newPokemon } from '../../src/engine/pokemon.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { playTurn } from '../../src/engine/turn.js';

const SPARE_TYPES = Array.from({ length: 10 }, (_, index) => `Type ${index}`);
export const TYPES = ['Normal', 'Fire', 'Water', 'Grass', 'Ghost', ...SPARE_TYPES];
const MATCHUPS = {
  'Fire>Water': 0.5,
  'Fire>Grass': 2,
  'Water>Fire': 2,
  'Grass>Water': 2,
  'Normal>Ghost': 0,
  'Ghost>Normal': 0,
};

/** Fifteen types, as in the shipped pack, so that Pokédex percents are the familiar ones. */
export const CHART = {
  types: TYPES,
  effectiveness: TYPES.map((attacker) => TYPES.map((defender) => MATCHUPS[`${attacker}>${defender}`] ?? 1)),
};

/** By default two of these hit each other for 1 HP: a quarter of 8 is 2, halved for being under 10. */
export function species(name, stats = {}) {
  return { name, type: 'Normal', hp: 100, attack: 8, defence: 10, speed: 10, line: [name], ...stats };
}

export function packOf(roster, rules = {}) {
  return { species: roster, chart: CHART, rules: { ...DEFAULT_RULES, ...rules } };
}

export function battleOf(first, second, { mode = 'set', criterion = 'hp', rules = {}, seen = [[], []] } = {}) {
  const sides = [first, second].map((team, side) => ({
    team: team.map((member) => (member.species ? member : newPokemon(member))),
    pokedex: seen[side],
  }));
  return startBattle({ mode, criterion, rules: { ...DEFAULT_RULES, ...rules }, chart: CHART, sides });
}

/** Plays a turn such as 'AS', and returns its events. */
export function turn(battle, choices = 'AA') {
  const events = [];
  playTurn(battle, choices[0], choices[1], events);
  return events;
}

export function lineOf(battle, side = 0) {
  return battle.sides[side].line.map(formName).join('');
}

/** A generator that gives exactly these numbers. `unused` holds those not yet asked for. */
export function scripted(...numbers) {
  return {
    unused: numbers,
    below(bound) {
      const number = numbers.shift();
      if (number === undefined || number >= bound) throw new Error(`The script has no number below ${bound} here.`);
      return number;
    },
  };
}
