import { buttonFor, offers } from '../../../scripts/buttons.js';
import { albums } from '../../../src/modes/album/store/tables.js';
import type { Member, Message } from '../../../src/playground/stand-in/stand-in.js';
import { editTrainer } from '../../../src/game/players/trainers.js';
import { games } from '../../../src/store/tables/game.js';
import { playOut, run } from '../../game/helpers.js';
import { pickTeam } from '../../support/play.js';
import type { World } from '../../support/world.js';

export const CATCH = /^catch:/;
export const CATCH_ONE = /^catch-one:/;

export const formsOf = async (world: World, { id }: Member) => (await world.app.service.store.get(albums, id))?.forms;

export const giveAlbum = (world: World, { id }: Member, forms: string[]) =>
  world.app.service.run(async ({ transaction }) => transaction.set(albums, id, { forms }));

/** A team that cannot lose on the tower's first floor. */
export async function giveStrongTeam(world: World, member: Member, team = ['Mewtwo', 'Mew', 'Zapdos']) {
  await pickTeam(member, ...team);
  await world.app.service.run(async (action) => {
    const trainer = await editTrainer(action, member.id);
    for (const name of team) trainer.pokemon[`${name}#1`] = [100, 0];
  });
}

/** Climbs until a win offers Catch. */
export async function winInTower(member: Member): Promise<Message> {
  for (let tries = 0; tries < 10; tries++) {
    const result = await run(member, 'tower climb');
    if (offers(result, CATCH)) return result;
  }
  throw new Error('No win offered Catch.');
}

export const practise = async (member: Member, options = {}) =>
  playOut(member, await run(member, 'practice', { difficulty: 'easy', ...options }));

export const gameWon = (world: World, message: Message) =>
  world.app.service.store.get(games, buttonFor(message, CATCH).custom_id.split(':')[1]);
