import type { BattleSetup, Contender } from './battle.js';
import { priceOf } from './budget.js';
import { type Mark, marksOf } from './marks.js';
import { newPokemon } from './pokemon.js';
import { type Random, shuffled } from './random.js';
import type { BattleRules, Species, TypeChart } from './rules.js';
import type { Pair } from './sides.js';

export const POOL_SIZE = 10;
export const LINE_SIZE = 5;

/** What both sides of a sealed battle pick from. It keeps its own rules, so an edited pack cannot change it. */
export interface Pool {
  /** Dearest first. */
  species: Species[];
  budget: number;
  /** How many each side picks. */
  lineSize: number;
  rules: BattleRules;
  chart: TypeChart;
}

/** Places in a pool, in fighting order. */
export type PickedLine = readonly number[];

export function linePrice({ species }: Pool, line: PickedLine): number {
  return line.reduce((total, place) => total + priceOf(species[place]!), 0);
}

/** Whether a line is legal, or can still be made so by adding to it. */
export function canFinish(pool: Pool, line: PickedLine): boolean {
  const { species, lineSize, budget } = pool;
  if (line.length > lineSize || line.some((place, at) => !species[place] || line.indexOf(place) < at)) return false;
  let price = linePrice(pool, line);
  for (let place = species.length - 1, missing = lineSize - line.length; missing > 0; place--) {
    if (line.includes(place)) continue;
    price += priceOf(species[place]!);
    missing--;
  }
  return price <= budget;
}

export function isLegalLine(pool: Pool, line: PickedLine): boolean {
  return line.length === pool.lineSize && canFinish(pool, line);
}

/** Adds each of `wanted` in turn that still leaves a legal line within reach. */
export function fillLine(pool: Pool, start: PickedLine, wanted: PickedLine): number[] {
  const line = [...start];
  for (const place of wanted) {
    line.push(place);
    if (!canFinish(pool, line)) line.pop();
  }
  return line;
}

/** A legal line that begins with `start`, which must pass `canFinish`. */
export function randomLine(pool: Pool, random: Random, start: PickedLine = []): number[] {
  return fillLine(pool, start, shuffled(random, [...pool.species.keys()]));
}

/** Rotate at level 1 with full Pokédexes, so that nothing but the lines tells the sides apart. */
export function sealedSetup({ species, rules, chart }: Pool, [first, second]: Pair<PickedLine>): BattleSetup {
  const side = (line: PickedLine): Contender => ({
    team: line.map((place) => newPokemon(species[place]!)),
    pokedex: chart.types,
  });
  return { mode: 'rotate', criterion: 'hp', rules, chart, sides: [side(first), side(second)] };
}

/** A row for each of the pool, with its mark against each. */
export function poolMarks(pool: Pool): Mark[][] {
  const everyone = [...pool.species.keys()];
  const setup = sealedSetup(pool, [everyone, everyone]);
  return setup.sides[0].team.map((pokemon) => marksOf(setup, pokemon));
}
