import { once } from 'node:events';
import { Events, MessageFlags, MessageType, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { button, command, option, row, setUp } from './bot.js';

const ANYWHERE = { integration_types: [0, 1], contexts: [0, 1, 2] };
const COMMANDS = [
  command('go', { ...ANYWHERE, options: [option(6, 'rival'), option(7, 'where')] }),
  command('staff', { integration_types: [0], contexts: [0] }),
  { type: 2, name: 'Wave At', ...ANYWHERE },
];
const names = (commands) => commands.map(({ name }) => name);

/** Red has the app on their account, and Blue has not. Both are in every kind of place. */
async function setUpPlaces(options = {}) {
  const parts = await setUp(options, COMMANDS);
  const { standIn, red, blue } = parts;
  red.installApp();
  const [bare, commandsOnly] = ['none', 'commands'].map((install) => {
    const guild = standIn.addGuild({ install, shard: (options.shardCount ?? 1) - 1 });
    for (const { id, user } of [red, blue]) guild.addMember({ id, name: user.global_name });
    return guild;
  });
  const places = {
    home: red.channel,
    botDm: red.inDm().channel,
    dm: red.inDmWith(blue).channel,
    group: standIn.addGroupDm([red, blue]),
    bare: bare.general,
    commandsOnly: commandsOnly.general,
  };
  return { ...parts, bare, commandsOnly, places };
}

test('the application tells which installs it allows, and a command may list no other', async () => {
  const { standIn, client, red } = await setUp();
  const config = async () => (await client.rest.get(Routes.currentApplication())).integration_types_config;
  const commandsAlone = { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } };
  expect(await config()).toEqual({ 0: commandsAlone, 1: commandsAlone });
  standIn.application.integrationTypes = { 0: {} };
  expect(await config()).toEqual({ 0: {} });
  const put = client.rest.put(Routes.applicationCommands(standIn.bot.id), { body: COMMANDS });
  await expect(put).rejects.toMatchObject({ status: 400, code: 50035 });
  expect(names(standIn.commands())).toEqual(['go']);
  expect(() => red.installApp()).toThrow('does not allow');
});

test('each place offers what its installs allow, and says who authorised what', async () => {
  const { guild, bare, commandsOnly, red, blue, places, receive } = await setUpPlaces();
  const three = ['AttachFiles', 'EmbedLinks', 'MentionEveryone'];
  const two = three.slice(0, 2);
  for (const [place, context, owners, guildId, permissions] of [
    ['botDm', 1, { 0: '0', 1: red.id }, null, [...three, 'UseExternalEmojis']],
    ['dm', 2, { 1: red.id }, null, three],
    ['group', 2, { 1: red.id }, null, three],
    ['bare', 0, { 1: red.id }, bare.id, two],
    ['commandsOnly', 0, { 0: commandsOnly.id, 1: red.id }, commandsOnly.id, two],
  ]) {
    const { interaction } = await receive(() => red.in(places[place]).command('go', { rival: blue }));
    expect(interaction, place).toMatchObject({ context, guildId, guild: null, user: { id: red.id } });
    expect({ ...interaction.authorizingIntegrationOwners.toJSON() }, place).toEqual(owners);
    expect(interaction.appPermissions.toArray().sort(), place).toEqual(permissions);
    const inServer = [interaction.member, interaction.guildLocale, interaction.options.getMember('rival')].map(Boolean);
    expect(inServer, place).toEqual(Array(3).fill(guildId !== null));
  }
  const { interaction } = await receive(() => red.command('staff'));
  expect({ ...interaction.authorizingIntegrationOwners.toJSON() }).toEqual({ 0: guild.id });
  const offered = (member) =>
    ['home', 'group', 'bare', 'commandsOnly'].map((each) => names(member.in(places[each]).commands()));
  expect(offered(red)).toEqual([['go', 'staff'], ['go'], ['go'], ['go', 'staff']]);
  expect(offered(blue)).toEqual([['go', 'staff'], [], [], ['go', 'staff']]);
  red.uninstallApp();
  expect(offered(red)).toEqual(offered(blue));
});

test('anyone may click, while the installer stays the owner, and only five follow-ups go', async () => {
  const { red, blue, places, receive } = await setUpPlaces();
  const { interaction, answer } = await receive(() => red.in(places.group).command('go'));
  await interaction.reply({ content: `<@${blue.id}>`, components: [row(button('Pick'))] });
  const { message, pinged } = await answer;
  expect(pinged).toEqual([blue.id]);
  const { interaction: click } = await receive(() => blue.click(message, 'Pick'));
  expect([click.user.id, click.authorizingIntegrationOwners.userId]).toEqual([blue.id, red.id]);
  expect(click.message.interactionMetadata.user.id).toBe(red.id);
  await click.update('Picked');
  for (let count = 0; count < 5; count++) await click.followUp('More');
  await expect(click.followUp('One too many')).rejects.toMatchObject({ status: 400, code: 40094 });
  await click.editReply('An edit does not count');

  const { interaction: installed } = await receive(() => red.in(places.commandsOnly).command('go'));
  await installed.reply('First');
  for (let count = 0; count < 6; count++) await installed.followUp('More');
});

test('without the bot, nothing but a live token reaches a place, until the bot is added', async () => {
  const { standIn, client, guild, bare, commandsOnly, red, places, receive } = await setUpPlaces({ shardCount: 2 });
  const { rest } = client;
  for (const place of ['dm', 'group', 'bare', 'commandsOnly']) {
    const { interaction, answer } = await receive(() => red.in(places[place]).command('go'));
    await interaction.reply('Hello');
    const { id, channel_id } = (await answer).message;
    standIn.skip(14 * 60_000);
    await interaction.editReply('Still here');
    standIn.skip(2 * 60_000);
    await expect(interaction.editReply('Too late'), place).rejects.toMatchObject({ code: 50027 });
    for (const request of [
      () => rest.get(Routes.channel(channel_id)),
      () => rest.post(Routes.channelMessages(channel_id), { body: { content: 'Hi' } }),
      () => rest.patch(Routes.channelMessage(channel_id, id), { body: { content: 'Hi' } }),
    ]) {
      await expect(request(), place).rejects.toMatchObject({ status: 403, code: 50001 });
    }
    // discord.js drops its token after a 401.
    rest.setToken(standIn.token);
  }
  for (const { id } of [bare, commandsOnly]) {
    await expect(rest.get(Routes.guildRoles(id))).rejects.toMatchObject({ status: 404, code: 10004 });
  }
  expect([...client.guilds.cache.keys()]).toEqual([guild.id]);
  expect(await rest.get(Routes.userGuilds())).toMatchObject([{ id: guild.id }]);

  const joined = once(client, Events.GuildCreate);
  commandsOnly.addBot();
  await (await joined)[0].channels.cache.get(places.commandsOnly.id).send('Thank you');
});

test.each(['UseExternalApps', 'SendMessages'])('without %s, a user install is answered in private', async (denied) => {
  const { bare, commandsOnly, red, places, receive } = await setUpPlaces();
  const privacyIn = async (channel) => {
    const { interaction, answer } = await receive(() => red.in(channel).command('go'));
    const response = await interaction.reply({ content: 'For all', withResponse: true });
    const followUp = await interaction.followUp('And this');
    return [
      (await answer).private,
      response.interaction.responseMessageEphemeral,
      followUp.flags.has(MessageFlags.Ephemeral),
    ];
  };
  expect(await privacyIn(places.bare)).toEqual([false, false, false]);
  for (const each of [bare, commandsOnly]) each.overwrite(each.general, each, { deny: [denied] });
  expect(await privacyIn(places.bare)).toEqual([true, true, true]);
  expect(await privacyIn(places.commandsOnly)).toEqual([false, false, false]);
});

test('a user command names its target, and needs the right to speak', async () => {
  const { guild, red, blue, places, receive } = await setUpPlaces();
  const { interaction, answer } = await receive(() => red.userCommand('Wave At', blue));
  expect([interaction.isUserContextMenuCommand(), interaction.isChatInputCommand()]).toEqual([true, false]);
  expect([interaction.targetUser.id, interaction.targetMember.id]).toEqual([blue.id, blue.id]);
  await interaction.reply('Hello');
  expect((await answer).message.type).toBe(MessageType.ContextMenuCommand);
  const { interaction: away } = await receive(() => red.in(places.group).userCommand('Wave At', red));
  expect([away.targetUser.id, away.targetMember]).toEqual([red.id, null]);
  await expect(blue.in(places.group).userCommand('Wave At', red)).rejects.toThrow('not offered');
  guild.overwrite(guild.general, blue, { deny: ['SendMessages'] });
  await expect(blue.userCommand('Wave At', red)).rejects.toThrow('may not send');
});

test('user commands have their own shape, names and limit', async () => {
  const { standIn, client } = await setUp();
  const put = (body) => client.rest.put(Routes.applicationCommands(standIn.bot.id), { body });
  const several = (length) => Array.from({ length }, (_, index) => ({ type: 2, name: `Wave ${index}` }));
  const [slash] = standIn.commands();
  const stored = await put([
    { type: 2, name: 'go', name_localizations: { fr: 'Y Aller' } },
    command('go'),
    ...several(14),
  ]);
  expect(stored.slice(0, 2)).toMatchObject([{ type: 2, description: '' }, { id: slash.id }]);
  expect(stored[0].id).not.toBe(slash.id);
  for (const [name, body] of Object.entries({
    'a description': [command('go', { type: 2 })],
    'an option': [{ type: 2, name: 'go', options: [option(3, 'to')] }],
    'a long name': [{ type: 2, name: 'x'.repeat(33) }],
    'a repeated name': [...several(1), ...several(1)],
    sixteen: several(16),
  })) {
    await expect(put(body), name).rejects.toMatchObject({ status: 400, code: 50035 });
  }
});
