import { expect, test } from 'vitest';
import type { Member } from '../../src/playground/stand-in/stand-in.js';
import { startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';
import { gameOf, run, tap, trainerOf } from './helpers.js';

const PLACES = {
  'a DM': (_: World, member: Member) => member.inDm(),
  'another server': ({ standIn }: World, { id }: Member) => standIn.addGuild().addMember({ name: 'Blue', id }),
};

test.each([
  ['challenge', { ranked: true }, 'a DM'],
  ['challenge', { ranked: true }, 'another server'],
  ['risk', {}, 'a DM'],
  ['risk', {}, 'another server'],
] as const)('/%s %j accepted in %s still belongs to the server it was made in', async (command, options, place) => {
  const world = await startWorld();
  const { red, blue, guild } = world;
  await red.command('settings turn-time', { seconds: 600 });
  await red.command(command, { opponent: blue, ...options });
  const away = PLACES[place](world, blue);
  const message = await tap(away, await run(away, 'battle resume'), 'Accept');

  expect(await gameOf(world, message)).toMatchObject({ serverId: guild.id, turnSeconds: 600 });
  for (const member of [red, blue]) expect((await trainerOf(world, member))!.servers).toEqual([guild.id]);
});

test('a rematch asked for in another server belongs to the server of the first game', async () => {
  const world = await startWorld();
  const { red, blue, guild } = world;
  await tap(red, await startBattle(world, red, blue, { ranked: true }), 'Auto');
  const away = PLACES['another server'](world, blue);
  await tap(away, await run(away, 'battle resume'), 'Auto', 'Rematch');
  await tap(red, await run(red, 'battle resume'), 'Accept');

  expect((await trainerOf(world, red))!.servers).toEqual([guild.id]);
});
