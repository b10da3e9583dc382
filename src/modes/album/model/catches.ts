import type { Contender } from '../../../engine/battle.js';
import type { Fighter } from '../../../engine/pokemon.js';
import { seededRandom } from '../../../engine/random.js';
import type { Pack, Species } from '../../../engine/rules.js';
import { opposite, type Side } from '../../../engine/sides.js';
import type { Rewards } from '../../../model/collection/collection.js';
import { isPlayedOutWin } from '../../../model/collection/feats.js';
import type { BattleGame, Result } from '../../../model/game.js';
import { factsOf } from '../../records.js';
import { type Album, formsOf, type OpenAlbum } from './album.js';

declare module '../../../model/game.js' {
  interface Offers {
    catch: true;
  }
}

export const SHINY_ODDS = 64;

/** What a winner may catch, and what they have just caught. */
export interface Encounter extends OpenAlbum {
  gameId: string;
  /** `place` is the one in the beaten team. */
  choices: { species: Species; place: number }[];
  /** A `spare` shiny is one of a species that was shiny already. */
  caught?: { species: Species; luck: 'plain' | 'shiny' | 'spare'; rewards: Rewards | undefined };
}

/** Whether a side has beaten, to the end, a team that neither they nor a friend could have chosen. */
export function mayCatch(game: BattleGame, result: Result, side: Side): boolean {
  const { character, ai } = game.seats[opposite(side)];
  // A former trainer's seat holds a member's team, whoever plays it.
  const isComputersOwn = ai !== undefined && character !== undefined && character !== 'former-trainer';
  const { isRerun, dealt = false } = factsOf(game.purpose);
  return isPlayedOutWin(game, result, side) && !isRerun && (isComputersOwn || dealt);
}

/** Each species of a team once, if the pack still has it and the album does not. */
export function catchable(pack: Pack, album: Album, { team }: Contender): Encounter['choices'] {
  const names = team.map(({ species }) => species.name);
  return [...new Set(names)].flatMap((name) => {
    const species = pack.species.find((each) => each.name === name);
    return species && !album.forms.includes(name) ? { species, place: names.indexOf(name) } : [];
  });
}

/** Fixed for each user and species, so that no other battle, day or erasure rolls it again. */
export function isShinyCatch(userId: string, species: string): boolean {
  return seededRandom(userId, `shiny catch/${species}`).below(SHINY_ODDS) === 0;
}

/**
 * The new forms that a team's caught species have reached. Those reached before the battle count too, since a
 * Pokémon that was raised before its species was caught will never evolve again.
 */
export function evolvedForms({ forms }: Album, team: readonly Fighter[]): string[] {
  const reached = team
    .filter(({ species }) => forms.includes(species.name))
    .flatMap(({ species, form }) => formsOf(species).filter((name) => species.line.indexOf(name) <= form));
  return [...new Set(reached)].filter((name) => !forms.includes(name));
}
