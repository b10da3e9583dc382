import { gymTable } from '../../../src/modes/gym/store/tables.js';
import { buttonsOf, type Member, type Message } from '../../../src/playground/stand-in/stand-in.js';
import { games } from '../../../src/store/tables/game.js';
import { pickRanked, run, tap } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { smallPack } from '../../support/play.js';
import { startWorld, type World, type WorldOptions } from '../../support/world.js';

export const FIGHT = t('gym-button-fight');

/** All of one type. Each fells any after it in one blow, before it can strike. */
export const ROSTER = [
  'Titan,Stone,400,2000,100,50,Titan',
  'Giant,Stone,100,400,50,40,Giant',
  'Knight,Stone,30,100,10,30,Knight',
  'Squire,Stone,10,30,4,20,Squire',
  'Pawn,Stone,4,10,2,10,Pawn',
  'Mouse,Stone,2,2,1,5,Mouse',
];

export const gymPack = (roster = ROSTER) => smallPack({ roster, chart: ['Stone', '1'], rules: { teamLimit: 3 } });

/** Computers hold every gym with Pawn and Mouse. */
export async function startGymWorld(options: WorldOptions = {}) {
  const world = await startWorld({ ...options, tickMs: 500, settings: { ...gymPack(), ...options.settings } });
  await world.red.command('gym');
  await world.app.service.run(async ({ transaction }) => {
    const gyms = await transaction.get(gymTable, world.guild.id);
    for (const gym of Object.values(gyms)) gym.team = ['Mouse', 'Pawn'];
    transaction.set(gymTable, world.guild.id, gyms);
  });
  return world;
}

export const gymsOf = (world: World) => world.app.service.store.get(gymTable, world.guild.id);

/** Of Set, Rotate and Optimise. */
export async function holders(world: World) {
  return Object.values(await gymsOf(world)).map(({ holder }) => holder.name ?? holder.kind);
}

export const enter = async (member: Member, mode: string) =>
  member.click(await run(member, 'gym'), t('gym-mode', { mode }));

export async function picker(member: Member, mode: string, ...team: string[]) {
  await pickRanked(member, ...team);
  return (await enter(member, mode)).message!;
}

/** Returns the public result. */
export async function fight(member: Member, mode: string, ...team: string[]) {
  return tap(member, await picker(member, mode, ...team), FIGHT);
}

export function battleBehind(world: World, result: Message) {
  const replay = buttonsOf(result).find(({ custom_id }) => custom_id.startsWith('replay:'));
  return world.app.service.store.get(games, replay.custom_id.split(':')[1]);
}
