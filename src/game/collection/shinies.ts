import type { Species } from '../../engine/rules.js';
import { type Collection, collectionOf } from '../../model/collection/collection.js';
import type { Trainer } from '../../model/trainer.js';
import { liveBattlesOf } from '../battle/live.js';
import type { PlayerAction } from '../core/action.js';
import { Refusal } from '../core/refusal.js';
import { editTrainer, loadTrainer } from '../players/trainers.js';

export async function showCollection(action: PlayerAction, userId: string): Promise<Collection> {
  // A battle that has run out of time ends first, with whatever it earns.
  await liveBattlesOf(action, userId);
  return collectionOf(await loadTrainer(action, userId));
}

/** The species that the caller has made shiny. */
export async function ownShinies(action: PlayerAction): Promise<string[]> {
  return (await loadTrainer(action, action.member.id)).collection?.shinies ?? [];
}

/** The species that the caller could make shiny: their team first, then those that they have raised, then the rest. */
export async function shinyChoices(action: PlayerAction): Promise<Species[]> {
  const trainer = await loadTrainer(action, action.member.id);
  const { shinies } = requireUnspent(trainer);
  const fondness = ({ name }: Species): number =>
    trainer.team.includes(name) ? Number.MAX_SAFE_INTEGER : (trainer.pokemon[`${name}#1`]?.[0] ?? 0);
  const choices = action.pack.species.filter(({ name }) => !shinies.includes(name));
  if (choices.length === 0) throw new Refusal('all-shiny');
  return choices.sort((one, other) => fondness(other) - fondness(one));
}

/** The species, if the caller can make it shiny. */
export async function checkShiny(action: PlayerAction, name: string): Promise<Species> {
  const trainer = await loadTrainer(action, action.member.id);
  if (trainer.collection?.shinies.includes(name)) throw new Refusal('already-shiny');
  requireUnspent(trainer);
  const species = action.pack.species.find((each) => each.name === name);
  if (!species) throw new Refusal('shiny-species-gone');
  return species;
}

export async function makeShiny(action: PlayerAction, name: string): Promise<Species> {
  const species = await checkShiny(action, name);
  const collection = collectionOf(await editTrainer(action, action.member.id));
  collection.shinies.push(name);
  collection.unspent--;
  return species;
}

function requireUnspent({ collection }: Trainer): Collection {
  if (!collection?.unspent) throw new Refusal('no-shiny');
  return collection;
}
