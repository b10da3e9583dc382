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

test.each(['a DM', 'another server'] as const)(
  'a rematch asked for in %s is sent back to its server',
  async (place) => {
    const world = await startWorld();
    const { red, blue } = world;
    await tap(red, await startBattle(world, red, blue, { ranked: true }), 'Auto');
    const away = PLACES[place](world, blue);
    const finished = await tap(away, await run(away, 'battle resume'), 'Auto');
    expect(await away.click(finished, 'Rematch')).toBeRefused('rematch-elsewhere');

    expect((await red.command('battle resume')).text).toContain("You're not in a battle");
  },
);
