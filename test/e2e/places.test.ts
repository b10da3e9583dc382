import { expect, test } from 'vitest';
import { inviteLink } from '../../src/discord/connection/application.js';
import { addPlaces } from '../support/places.js';
import { expectRefusal } from '../support/play.js';
import { startWorld } from '../support/world.js';

test('a server with only the commands is told to add the bot, and its managers get the link', async () => {
  const world = await startWorld();
  const { commandsOnly, seatedIn } = addPlaces(world);
  const { red, blue } = seatedIn('commandsOnly');
  const link = inviteLink(world.standIn.bot.id);
  const cup = { name: 'Cup', format: 'knockout', 'prize-role': commandsOnly.addRole({ name: 'Champion' }) };
  await expectRefusal(world, () => red.command('tournament create', cup), 'add-the-bot', link);
  for (const line of ['ladder', 'tournament status', 'settings show'])
    await expectRefusal(world, () => red.command(line), 'add-the-bot', link);
  await expectRefusal(world, () => red.command('challenge', { opponent: blue, ranked: true }), 'add-the-bot', link);
  expect(await expectRefusal(world, () => blue.command('ladder'), 'needs-bot')).not.toShow(link);
  expect(await red.command('help')).toShow(link);
  expect(await blue.command('help')).not.toShow(link);

  commandsOnly.addBot();
  expect((await blue.command('ladder')).private).toBe(false);
  expect(await red.command('help')).not.toShow(link);
});

test("a server's rules hold in a channel that is hidden from the bot, which asks once if it is a member", async () => {
  const world = await startWorld();
  const { guild, standIn, red, blue } = world;
  const hidden = guild.addChannel({ name: 'hidden' });
  guild.overwrite(hidden, standIn.bot, { deny: ['ViewChannel'] });
  await guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] }).command('mod ban', { member: blue });
  await world.restart();
  let asked = 0;
  standIn.onRequest(({ route }) => (asked += Number(route === '/users/@me/guilds')));
  await expectRefusal(world, () => blue.in(hidden).command('practice'), 'banned');
  expect((await red.in(hidden).command('ladder')).private).toBe(false);
  expect(asked).toBe(1);
});
