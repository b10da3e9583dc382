import { PermissionFlagsBits, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { command, option, setUp } from './bot.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const taking = (...options) => [command('a', { options })];
const choice = (name) => ({ name, value: name });

test('commands are stored with ids and defaults, and an overwrite drops what it leaves out', async () => {
  const first = [command('go', { options: [option(3, 'to', { required: false })] }), command('old')];
  const { standIn, guild, client } = await setUp({}, first);
  const route = Routes.applicationCommands(standIn.bot.id);
  const [stored] = await client.rest.get(route);
  expect(stored).toMatchObject({ type: 1, nsfw: false, default_member_permissions: null, integration_types: [0, 1] });
  expect(stored.options).toEqual([option(3, 'to')]);
  await client.application.commands.set([command('go')]);
  expect(await client.rest.get(route)).toMatchObject([{ id: stored.id, name: 'go' }]);

  await client.application.commands.set([command('local')], guild.id);
  expect(standIn.commands(guild.id)).toMatchObject([{ name: 'local', guild_id: guild.id }]);
  await expect(client.application.commands.set([], '42')).rejects.toMatchObject({ status: 403, code: 50001 });
  expect((await client.application.fetch()).name).toBe('Tallgrass');
});

test('misshapen commands are refused, and so is the 201st create of the day', async () => {
  const { standIn, guild, client } = await setUp();
  const put = (body) => client.rest.put(Routes.applicationGuildCommands(standIn.bot.id, guild.id), { body });
  const longChoices = many(25, (name) => choice(name.padEnd(100, 'x')));
  for (const [name, body] of Object.entries({
    'upper case': [command('Go')],
    'a long name': [command('x'.repeat(33))],
    'no description': [command('a', { description: '' })],
    'a long description': [command('a', { description: 'x'.repeat(101) })],
    'a repeated name': [command('a'), command('a')],
    '101 commands': many(101, command),
    '26 options': taking(...many(26, (each) => option(3, each))),
    '26 choices': taking(option(3, 'b', { choices: many(26, choice) })),
    'required after optional': taking(option(3, 'b'), option(3, 'c', { required: true })),
    'choices with autocomplete': taking(option(3, 'b', { choices: [choice('c')], autocomplete: true })),
    'a subcommand beside an option': taking(option(1, 'b'), option(3, 'c')),
    'a subcommand in a subcommand': taking(option(1, 'b', { options: [option(1, 'c')] })),
    'over 8000 characters': taking(...many(2, (each) => option(3, each, { choices: longChoices }))),
  })) {
    await expect(put(body), name).rejects.toMatchObject({ status: 400, code: 50035 });
  }
  const hundred = (prefix) => many(100, (name) => command(prefix + name));
  for (const prefix of 'aab') await put(hundred(prefix));
  await expect(put([command('extra')])).rejects.toMatchObject({ code: 30034 });
});

test('a member can send only what a real client could', async () => {
  const options = [
    option(4, 'enemies', { required: true, min_value: 1, max_value: 10 }),
    option(3, 'play', { choices: [choice('turns')] }),
    option(6, 'rival'),
  ];
  const { standIn, guild, red, blue, client, receive } = await setUp({}, [
    command('tower', { options: [option(1, 'start', { options })] }),
    command('ladder', { contexts: [0] }),
    command('settings', { contexts: [0], default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
  ]);
  await client.application.commands.set([command('local')], guild.id);
  const offered = (member) => member.commands().map(({ name }) => name);
  expect(offered(red)).toEqual(['local', 'tower', 'ladder', 'settings']);
  expect(offered(blue)).toEqual(['local', 'tower', 'ladder']);
  expect(offered(red.inDm())).toEqual(['tower']);
  await expect(blue.command('settings')).rejects.toThrow('not offered');
  await expect(red.command('tower')).rejects.toThrow('needs a subcommand');
  await expect(red.autocomplete('tower start', 'play', 't')).rejects.toThrow('no autocomplete');
  for (const [values, problem] of [
    [{}, 'is required'],
    [{ enemies: 0 }, 'at least 1'],
    [{ enemies: 11 }, 'at most 10'],
    [{ enemies: 1.5 }, 'a whole number'],
    [{ enemies: '3' }, 'a whole number'],
    [{ enemies: 1, play: 'fast' }, 'one of: turns'],
    [{ enemies: 1, rival: '7' }, 'not a valid user'],
    [{ enemies: 1, floor: 2 }, 'no option "floor"'],
  ]) {
    await expect(red.command('tower start', values)).rejects.toThrow(problem);
  }
  const { interaction } = await receive(() => red.inDm().command('tower start', { enemies: 10, rival: standIn.bot }));
  expect(interaction).toMatchObject({ guildId: null, member: null, context: 1, user: { id: red.id } });
  expect(interaction.options.getUser('rival').bot).toBe(true);
});
