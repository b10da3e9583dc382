import type { Contender } from '../../engine/battle.js';
import type { Collector } from './collection.js';

/** The team with its owner's shinies marked, and nobody else's. The computer's has no owner. */
export function withShinies<C extends Contender>(owner: Collector | undefined, contender: C): C {
  const shinies = owner?.collection?.shinies ?? [];
  const team = contender.team.map((pokemon) => {
    const shiny = shinies.includes(pokemon.species.name) || undefined;
    return shiny === pokemon.species.shiny ? pokemon : { ...pokemon, species: { ...pokemon.species, shiny } };
  });
  return { ...contender, team };
}
