import { pokedexPercent } from './damage.js';
import { type Format, type Line, lineUp, reorder } from './line.js';
import { copyFighter, type Fighter, type Pokemon, toFighter, toPokemon } from './pokemon.js';
import type { BattleRules, TypeChart } from './rules.js';
import type { Pair, Winner } from './sides.js';

/** A trainer between battles. */
export interface Contender {
  /** In pick order. */
  team: Pokemon[];
  /** Types seen. The team's own count whether or not they are listed. */
  pokedex: string[];
}

/** All that a battle starts from, as plain JSON. */
export interface BattleSetup extends Format {
  rules: BattleRules;
  chart: TypeChart;
  sides: Pair<Contender & { openingSpecial?: boolean }>;
}

export interface BattleSide extends Line {
  /** In pick order, the fainted included. */
  team: Fighter[];
  /** One bit for each type in the chart. */
  seen: number;
  percent: number;
}

/** A battle in progress. `playTurn` changes it in place. */
export interface Battle extends Format {
  rules: BattleRules;
  chart: TypeChart;
  sides: Pair<BattleSide>;
  /** Turns played so far. */
  turns: number;
}

export function startBattle(setup: BattleSetup): Battle {
  const { mode, criterion, rules, chart, sides } = setup;
  return { mode, criterion, rules, chart, sides: [startSide(sides[0], setup), startSide(sides[1], setup)], turns: 0 };
}

function startSide(contender: BattleSetup['sides'][0], setup: BattleSetup): BattleSide {
  const { rules, chart } = setup;
  if (contender.team.length < 1 || contender.team.length > rules.teamLimit) {
    throw new RangeError(`A team holds 1 to ${rules.teamLimit} Pokémon, not ${contender.team.length}.`);
  }
  const team = contender.team.map((pokemon, slot) =>
    toFighter(pokemon, rules, slot, typeIndex(chart, pokemon.species.type)),
  );
  const side: BattleSide = { team, line: lineUp(team, setup), descending: false, seen: 0, percent: 0 };
  for (const fighter of team) register(side, fighter.typeIndex, chart);
  for (const type of contender.pokedex) register(side, typeIndex(chart, type), chart);
  if (contender.openingSpecial) reorder(side, setup);
  return side;
}

function typeIndex(chart: TypeChart, type: string): number {
  const index = chart.types.indexOf(type);
  if (index < 0) throw new RangeError(`The type chart has no type "${type}".`);
  return index;
}

/** Adds a type to a side's Pokédex, and says whether it was new. */
export function register(side: BattleSide, type: number, chart: TypeChart): boolean {
  const bit = 1 << type;
  if (side.seen & bit) return false;
  side.seen |= bit;
  let count = 0;
  for (let rest = side.seen; rest !== 0; rest &= rest - 1) count++;
  side.percent = pokedexPercent(count, chart.types.length);
  return true;
}

export function isOver({ sides }: Battle): boolean {
  return sides[0].line.length === 0 || sides[1].line.length === 0;
}

/** Meaningful once the battle is over. */
export function winnerOf({ sides }: Battle): Winner {
  if (sides[0].line.length > 0) return 0;
  return sides[1].line.length > 0 ? 1 : null;
}

/** What a side takes away from a battle: its levels, experience and Pokédex. */
export function toContender(side: BattleSide, chart: TypeChart): Contender {
  return { team: side.team.map(toPokemon), pokedex: chart.types.filter((_, index) => side.seen & (1 << index)) };
}

export function cloneBattle(battle: Battle): Battle {
  const { mode, criterion, rules, chart, sides, turns } = battle;
  return { mode, criterion, rules, chart, sides: [cloneSide(sides[0], rules), cloneSide(sides[1], rules)], turns };
}

function cloneSide(source: BattleSide, rules: BattleRules): BattleSide {
  // Built by `toFighter` and not by spreading, so that every fighter has one shape and the turn stays fast.
  const team = source.team.map(({ species, slot, typeIndex }) =>
    toFighter({ species, level: 1, experience: 0 }, rules, slot, typeIndex),
  );
  const side: BattleSide = { team, line: [], descending: false, seen: 0, percent: 0 };
  copySide(side, source);
  return side;
}

/** Overwrites a clone of the same battle, allocating nothing. Search keeps one clone for each depth. */
export function copyBattle(target: Battle, source: Battle): void {
  target.turns = source.turns;
  copySide(target.sides[0], source.sides[0]);
  copySide(target.sides[1], source.sides[1]);
}

function copySide(target: BattleSide, source: BattleSide): void {
  const { team, line } = target;
  for (let slot = 0; slot < team.length; slot++) copyFighter(team[slot]!, source.team[slot]!);
  while (line.length > source.line.length) line.pop();
  for (let place = 0; place < source.line.length; place++) line[place] = team[source.line[place]!.slot]!;
  target.descending = source.descending;
  target.seen = source.seen;
  target.percent = source.percent;
}
