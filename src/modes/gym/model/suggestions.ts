import { priceOf, rankedBudget, teamPrice } from '../../../engine/budget.js';
import { type Mark, marksOf } from '../../../engine/marks.js';
import { newPokemon } from '../../../engine/pokemon.js';
import type { Pack, Species } from '../../../engine/rules.js';
import { formatOf, typesOf } from './rules.js';

/** What a point of the budget and a type in the Pokédex are each worth, counted in marks. */
const POINT_WORTH = 0.25;
const TYPE_WORTH = 1;

export type Marks = ReadonlyMap<Species, Mark[]>;

/** Adds a species to a team, in the place of `out` if the team is full. */
export interface Suggestion {
  species: Species;
  out: Species | undefined;
}

/** Every species' marks against these foes. Pokédexes are taken as equal, so that no mark moves while a team is built. */
export function marksAgainst({ species, rules, chart }: Pack, foes: readonly Species[]): Marks {
  const side = { team: foes.map((foe) => newPokemon(foe)), pokedex: chart.types };
  const setup = { ...formatOf('rotate'), rules, chart, sides: [side, side] as [typeof side, typeof side] };
  return new Map(species.map((each) => [each, marksOf(setup, newPokemon(each))]));
}

/** The species that a team has the room and the points for, the best marks first. */
export function affordable(pack: Pack, marks: Marks, team: readonly Species[]): Species[] {
  if (team.length >= pack.rules.teamLimit) return [];
  const left = rankedBudget(pack) - teamPrice(team);
  return pack.species
    .filter((species) => !team.includes(species) && priceOf(species) <= left)
    .sort((one, other) => markTotal(marks, other) - markTotal(marks, one) || priceOf(one) - priceOf(other));
}

/**
 * The best first. Each improves the team, so following them comes to an end. A swap is offered only for a Pokémon that
 * loses to most foes: swaps for any would build the best team by themselves, and leave nothing to think about.
 */
export function suggestions(pack: Pack, marks: Marks, team: readonly Species[]): Suggestion[] {
  const { teamLimit } = pack.rules;
  const budget = rankedBudget(pack);
  const worth = (members: readonly Species[]): number =>
    members.reduce((sum, species) => sum + markTotal(marks, species), 0) + TYPE_WORTH * typesOf(members).length;
  const before = worth(team);
  const isSwap = affordable(pack, marks, team).length === 0;
  const outs = isSwap ? team.filter((species) => losesToMost(marks.get(species)!)) : [undefined];
  const spare = pack.species.filter((species) => !team.includes(species));
  // An addition must leave enough for the empty places after it.
  const reserve = isSwap ? 0 : (teamLimit - team.length - 1) * Math.min(...spare.map(priceOf));
  const ranked = spare
    .flatMap((species) => outs.map((out) => ({ species, out })))
    .flatMap((suggestion) => {
      const after = withSuggestion(team, suggestion);
      const price = teamPrice(after);
      if (price + reserve > budget) return [];
      const gain = worth(after) - before;
      if (isSwap && gain <= 0) return [];
      return { suggestion, value: gain - POINT_WORTH * price };
    })
    .sort((one, other) => other.value - one.value)
    .map(({ suggestion }) => suggestion);
  const named = new Set<Species>();
  return ranked.filter(({ species }) => !named.has(species) && named.add(species));
}

export function withSuggestion(team: readonly Species[], { species, out }: Suggestion): Species[] {
  return out ? team.with(team.indexOf(out), species) : [...team, species];
}

function losesToMost(marks: readonly Mark[]): boolean {
  return marks.filter((mark) => mark < 0).length > marks.length / 2;
}

export function markTotal(marks: Marks, species: Species): number {
  return marks.get(species)!.reduce<number>((sum, mark) => sum + mark, 0);
}
