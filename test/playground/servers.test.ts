import { ChannelType, REST, Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { shardOf } from '../../src/playground/stand-in/ids.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { command, option, setUp } from './bot.js';

const embeds = [{ title: 'Round 1' }];
const files = [{ name: 'a.png', data: 'a' }];
const outcome = (request) =>
  request.then(
    () => 'done',
    ({ code }) => code,
  );

async function withRest(...given) {
  const all = await setUp(...given);
  const { rest } = all.client;
  const send = (channel, body = { content: 'Hi' }, files?) =>
    rest.post(Routes.channelMessages(channel.id), { body, files });
  const edit = ({ channel_id, id }, body = { content: 'Again' }, files?) =>
    rest.patch(Routes.channelMessage(channel_id, id), { body, files });
  return { ...all, rest, send, edit };
}

test('an enforced nonce returns the first message, for a few minutes', async () => {
  const { standIn, guild, red, send } = await withRest();
  const body = { content: 'Once', nonce: 'n'.repeat(25), enforce_nonce: true };
  const first = await send(guild.general, body);
  expect((await send(guild.general, body)).id).toBe(first.id);
  await send(guild.general, { ...body, enforce_nonce: false });
  standIn.faults.expireNonces();
  await send(guild.general, body);
  expect(red.messages()).toHaveLength(3);
  expect(await outcome(send(guild.general, { ...body, nonce: 'n'.repeat(26) }))).toBe(50035);
});

test('an edit loses its embed without Embed Links or Send Messages, and an upload needs Attach Files', async () => {
  const { standIn, guild, send, edit } = await withRest();
  for (const denied of ['EmbedLinks', 'SendMessages']) {
    const message = await send(guild.general, { content: 'Hi', embeds });
    standIn.faults.denyPermissions(guild.general, [denied]);
    expect((await edit(message, { embeds })).embeds).toEqual([]);
    standIn.faults.denyPermissions(guild.general, ['AttachFiles']);
    expect(await outcome(edit(message, {}, files))).toBe(50013);
    standIn.faults.restorePermissions(guild.general);
  }
});

test('threads: private, archived, locked, and deleted with their channel', async () => {
  const { standIn, guild, red, client, send, edit, receive } = await withRest();
  const parent = guild.addChannel({ name: 'arena' });
  const secret = guild.addThread({ name: 'secret', parent, private: true });
  const { interaction } = await receive(() => red.in(secret).command('go'));
  expect([interaction.channelId, interaction.channel]).toEqual([secret.id, null]);
  expect(await outcome(send(secret))).toBe(50001);

  const thread = guild.addThread({ name: 'open', parent });
  standIn.faults.denyPermissions(parent, ['SendMessages']);
  const message = await send(thread);
  expect(await client.rest.get(Routes.channel(thread.id))).toMatchObject({
    type: ChannelType.PublicThread,
    parent_id: parent.id,
  });
  guild.archiveThread(thread);
  expect([await outcome(edit(message)), await outcome(send(thread)), await outcome(edit(message))]).toEqual([
    50083,
    'done',
    'done',
  ]);
  guild.archiveThread(thread, { locked: true });
  expect(await outcome(send(thread))).toBe(160005);
  guild.deleteChannel(parent);
  expect([await outcome(send(thread)), standIn.current(message)]).toEqual([10003, undefined]);
  await expect(red.in(parent).command('go')).rejects.toThrow('can no longer use');
});

test('the fourth edit of an old message in a channel must wait', async () => {
  const { standIn, guild, send } = await withRest();
  const rest = new REST({ api: standIn.apiUrl, rejectOnRateLimit: () => true }).setToken(standIn.token);
  const old = await send(guild.general);
  standIn.faults.ageMessages();
  const recent = await send(guild.general);
  const edit = ({ id }) => rest.patch(Routes.channelMessage(guild.general.id, id), { body: { content: 'a' } });
  for (const message of [old, old, old, recent]) await edit(message);
  await expect(edit(old)).rejects.toMatchObject({ global: false });
  expect(standIn.refusals).toMatchObject([{ status: 429, code: 30046 }]);
});

test('the bot gives only ordinary roles below its own, to members who are still there', async () => {
  const { guild, red, blue, rest } = await withRest();
  const give = (role, { id } = red) => outcome(rest.put(Routes.guildMemberRole(guild.id, id, role.id)));
  const prize = guild.addRole({ name: 'Champion' });
  const high = guild.addRole({ name: 'Staff', position: guild.botRole.position + 1 });
  const boost = guild.addRole({ name: 'Booster', managed: true });
  expect([await give(prize), await give(prize), await give(high), await give(boost)]).toEqual([
    'done',
    'done',
    50013,
    50013,
  ]);
  expect(guild.holdersOf(prize)).toEqual([red.id]);
  await rest.delete(Routes.guildMemberRole(guild.id, red.id, prize.id));
  expect(guild.holdersOf(prize)).toEqual([]);
  guild.removeMember(blue);
  expect([await give(prize, blue), await outcome(rest.get(Routes.guildMember(guild.id, blue.id)))]).toEqual([
    10007, 10007,
  ]);
  guild.botRole.permissions = 0n;
  expect(await give(prize)).toBe(50013);
  guild.deleteRole(prize);
  expect(await give(prize)).toBe(10011);
});

test("an interaction carries its member's language, age, permissions and role options", async () => {
  const { standIn, receive } = await setUp({}, [
    command('event', { default_member_permissions: '8589934592', options: [option(8, 'prize')] }),
    command('admin', { default_member_permissions: '0' }),
  ]);
  const guild = standIn.addGuild({ locale: 'de' });
  const hosts = guild.addRole({ name: 'Hosts', permissions: ['ManageEvents'] });
  const createdAt = Date.parse('2020-05-01');
  const host = guild.addMember({ name: 'Host', roles: [hosts], locale: 'fr', createdAt });
  const others = [guild.addMember({ name: 'Guest' }), guild.addMember({ name: 'Owner', owner: true })];
  expect([host, ...others].map((member) => member.commands().length)).toEqual([1, 0, 2]);
  const { interaction } = await receive(() => host.command('event', { prize: hosts }));
  expect(interaction).toMatchObject({ locale: 'fr', guildLocale: 'de', guild: { features: ['COMMUNITY'] } });
  expect(interaction.user.createdTimestamp).toBe(createdAt);
  expect(interaction.memberPermissions.has('ManageEvents')).toBe(true);
  expect(interaction.options.getRole('prize').name).toBe('Hosts');
});

test('translations are checked, counted at their longest, and listed only on request', async () => {
  const { standIn, rest } = await withRest();
  const route = Routes.applicationCommands(standIn.bot.id);
  const put = (parts) => outcome(rest.put(route, { body: [command('go', parts)] }));
  const choices = (locale) =>
    Array.from({ length: 25 }, (_, n) => ({
      name: `n${n}`,
      value: `v${n}`,
      name_localizations: { [locale]: 'x'.repeat(100) },
    }));
  const options = ['fr', 'de', 'it', 'ja'].map((locale) => option(3, locale, { choices: choices(locale) }));
  expect(await put({ description_localizations: { es: 'Va' } })).toBe(50035);
  expect(await put({ description_localizations: { fr: 'x'.repeat(101) } })).toBe(50035);
  expect([await put({ options: options.slice(1) }), await put({ options })]).toEqual(['done', 50035]);
  await put({ description_localizations: { fr: 'Va', de: 'Runs go' } });
  expect((await rest.get(route))[0]).not.toHaveProperty('description_localizations');
  const [listed] = await rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) });
  expect(listed.description_localizations).toEqual({ fr: 'Va' });
});

test('an Entry Point command must be kept, and an endpoint URL takes every interaction', async () => {
  const { standIn, red, rest, client } = await withRest({ deadlineMs: 100 });
  standIn.enableActivities();
  expect(await outcome(rest.put(Routes.applicationCommands(standIn.bot.id), { body: [command('go')] }))).toBe(50240);
  standIn.application.interactionsEndpointUrl = 'https://example.com/interactions';
  const heard = [];
  client.on('interactionCreate', (interaction) => heard.push(interaction));
  expect([(await red.command('go')).type, heard]).toEqual(['none', []]);
});

test('servers that are added a millisecond apart are on their shards, and share no id with anything', async () => {
  const standIn = await startStandIn({ shardCount: 2 });
  onTestFinished(() => standIn.close());
  const [start, shards, now] = [Date.now() + 1, [0, 0, 0, 1, 1, 1], vi.spyOn(Date, 'now')];
  const guilds = shards.map((shard, ms) => {
    now.mockReturnValue(start + ms);
    return standIn.addGuild({ shard });
  });
  now.mockRestore();
  expect(guilds.map(({ id }) => shardOf(id, 2))).toEqual(shards);
  expect(new Set(guilds.flatMap(({ id, botRole, general }) => [id, botRole.id, general.id])).size).toBe(18);
});
