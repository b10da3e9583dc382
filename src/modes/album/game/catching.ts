import type { Contender } from '../../../engine/battle.js';
import { opposite } from '../../../engine/sides.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { loadGame } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { editTrainer } from '../../../game/players/trainers.js';
import { findShiny, takeNews } from '../../../model/collection/collection.js';
import { dayOf } from '../../../model/days.js';
import { sideOf } from '../../../model/game.js';
import { addForms, CATCHES_A_DAY } from '../model/album.js';
import { rewardAlbum } from '../model/badges.js';
import { catchable, type Encounter, isShinyCatch, mayCatch } from '../model/catches.js';
import { albums } from '../store/tables.js';
import { openAlbum } from './albums.js';

export async function showEncounter(action: PlayerAction, gameId: string): Promise<Encounter> {
  const beaten = await beatenTeam(action, gameId);
  const open = await openAlbum(action, action.member.id);
  return { ...open, gameId, choices: catchable(action.pack, open.album, beaten) };
}

/** Catches the species at a place in the beaten team. */
export async function catchSpecies(action: PlayerAction, gameId: string, place: number): Promise<Encounter> {
  const { pack, member } = action;
  const name = (await beatenTeam(action, gameId)).team[place]?.species.name;
  const species = pack.species.find((each) => each.name === name);
  if (!species) throw new Refusal('catch-species-gone');
  const { album, catchesLeft } = await openAlbum(action, member.id);
  if (album.forms.includes(species.name)) throw new Refusal('already-caught');
  if (catchesLeft <= 0) throw new Refusal({ code: 'no-catches-left', limit: CATCHES_A_DAY });

  addForms(pack, album, [species.name]);
  album.caught = { day: dayOf(action.now), count: CATCHES_A_DAY - catchesLeft + 1 };
  action.transaction.set(albums, member.id, album);
  const trainer = await editTrainer(action, member.id);
  const luck = isShinyCatch(member.id, species.name) ? findShiny(trainer, species.name) : 'plain';
  rewardAlbum(trainer, pack, album);
  return { ...(await showEncounter(action, gameId)), caught: { species, luck, rewards: takeNews(trainer) } };
}

async function beatenTeam(action: PlayerAction, gameId: string): Promise<Contender> {
  const game = await loadGame(action, gameId, 'battle');
  const { result } = game;
  const side = sideOf(game, action.member.id);
  if (side === undefined || !result || !mayCatch(game, result, side)) throw new Refusal('not-your-catch');
  return game.setup.sides[opposite(side)];
}
