import type { Contender } from './battle.js';
import { newPokemon } from './pokemon.js';
import { pick, type Random, shuffled } from './random.js';
import type { Pack } from './rules.js';

/** How far a trainer has come. It names no species or type. */
export interface Progress {
  /** One for each Pokémon in the team. */
  levels: number[];
  /** How many are in the Pokédex. Without it, there are those of whatever team is drawn. */
  types?: number;
}

export function progressOf({ team, pokedex }: Contender): Progress {
  return { levels: team.map(({ level }) => level), types: pokedex.length };
}

/** A random team with these levels, and as full a Pokédex. */
export function lookAlike(pack: Pack, { levels, types }: Progress, random: Random): Contender {
  const drawn = levels.map(() => pick(random, pack.species));
  // Plain lists, since a search draws hundreds of these and a Set is several times slower to fill.
  const own = drawn.map(({ type }) => type).filter((type, slot, all) => all.indexOf(type) === slot);
  const pokedex = own.slice(0, types);
  for (const type of shuffled(random, pack.chart.types)) {
    if (pokedex.length < (types ?? 0) && !own.includes(type)) pokedex.push(type);
  }
  // A team's own types always count, so one from outside that Pokédex would add to it.
  const known = own.length > pokedex.length ? pack.species.filter(({ type }) => pokedex.includes(type)) : drawn;
  const team = drawn.map((species, slot) =>
    newPokemon(known.includes(species) ? species : pick(random, known), levels[slot]),
  );
  return { team, pokedex };
}
