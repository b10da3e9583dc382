import { MessageFlags, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { button, form, row, setUp } from './bot.js';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const embed = (parts) => ({ embeds: [parts] });
const inRow = (...components) => ({ components: [row(...components)] });
const menu = (parts) => inRow({ type: 3, custom_id: 'menu', options: [{ label: 'a', value: 'a' }], ...parts });
const png = (name, description?, size = 3) => ({ name, description, attachment: Buffer.alloc(size, 7) });

// Each row builds a message of a given size: the limit must pass, and one more must not.
const LIMITS = {
  content: [2000, (n) => ({ content: x(n) })],
  'content in emoji': [2000, (n) => ({ content: '🌿'.repeat(n) })],
  embeds: [10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  title: [256, (n) => embed({ title: x(n) })],
  description: [4096, (n) => embed({ description: x(n) })],
  footer: [2048, (n) => embed({ footer: { text: x(n) } })],
  author: [256, (n) => embed({ author: { name: x(n) } })],
  fields: [25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'v' })) })],
  'field name': [256, (n) => embed({ fields: [{ name: x(n), value: 'v' }] })],
  'field value': [1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
  'all embeds': [6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
  rows: [5, (n) => ({ components: many(n, (label) => row(button(label))) })],
  'buttons in a row': [5, (n) => inRow(...many(n, button))],
  'custom id': [100, (n) => inRow(button('a', { custom_id: x(n) }))],
  label: [80, (n) => inRow(button(x(n)))],
  url: [512, (n) => inRow({ type: 2, style: 5, label: 'a', url: `http://${x(n - 7)}` })],
  options: [25, (n) => menu({ options: many(n, (value) => ({ label: value, value })) })],
  'option label': [100, (n) => menu({ options: [{ label: x(n), value: 'a' }] })],
  'option value': [100, (n) => menu({ options: [{ label: 'a', value: x(n) }] })],
  'option description': [100, (n) => menu({ options: [{ label: 'a', value: 'a', description: x(n) }] })],
  placeholder: [150, (n) => menu({ placeholder: x(n) })],
  max_values: [1, (n) => menu({ max_values: n })],
};

const MISSHAPEN = {
  'an empty field': embed({ fields: [{ name: 'n', value: ' ' }] }),
  'an empty embed': embed({ color: 1 }),
  'a picture that is not attached': embed({ image: { url: 'attachment://none.png' } }),
  'an empty row': inRow(),
  'a repeated custom id': { components: [row(button('a')), row(button('a', { disabled: true }))] },
  'a link with a custom id': inRow(button('a', { style: 5, url: 'http://localhost' })),
  'a blank button': inRow(button('a', { label: undefined })),
  'a symbol that is no emoji': inRow(button('a', { emoji: { name: '→' } })),
  'a menu beside a button': inRow({ type: 8, custom_id: 'where' }, button('a')),
  'a menu with no options': menu({ options: [] }),
  'repeated option values': menu({ options: many(2, (label) => ({ label, value: 'a' })) }),
  'users both parsed and listed': { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
  'content with Components V2': { content: 'a', flags: MessageFlags.IsComponentsV2 },
};

test('every size limit and shape rule of a message', async () => {
  const { standIn, client, post } = await setUp();
  client.rest.options.globalRequestsPerSecond = client.rest.globalRemaining = 1000;
  const { interaction } = await post('Start');
  const send = (body) =>
    client.rest.post(Routes.webhook(standIn.bot.id, interaction.token), { auth: false, body }).then(
      () => 'accepted',
      ({ status, code }) => `${status} ${code}`,
    );
  for (const [name, [limit, build]] of Object.entries(LIMITS)) {
    expect([await send(build(limit)), await send(build(limit + 1))], name).toEqual(['accepted', '400 50035']);
  }
  for (const [name, body] of Object.entries(MISSHAPEN)) expect(await send(body), name).toBe('400 50035');
  expect(await send({ content: ' ' })).toBe('400 50006');
  expect(await send(inRow(...['⚔️', '⏩', '1️⃣', '🏳️'].map((name) => button(name, { emoji: { name } }))))).toBe('accepted');
});

test('the limits of a modal', async () => {
  const { client, receive } = await setUp();
  const [field] = form.components;
  const input = (parts) => ({ ...field, component: { ...field.component, ...parts } });
  const { interaction, answer } = await receive();
  const show = (data) =>
    client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), { body: { type: 9, data } });
  for (const change of [
    { title: x(46) },
    { components: [] },
    { components: many(6, (custom_id) => input({ custom_id })) },
    { components: [field, field] },
    { components: [{ ...field, label: x(46) }] },
    { components: [{ ...field, description: x(101) }] },
    { components: [input({ placeholder: x(101) })] },
    { components: [input({ value: x(4001) })] },
  ]) {
    await expect(show({ ...form, ...change })).rejects.toMatchObject({ code: 50035 });
  }
  await show({ ...form, title: x(45) });
  expect((await answer).type).toBe('modal');
});

test('only allowed mentions in the content ping, and an edit pings nobody', async () => {
  const { standIn, guild, red, blue, client, post } = await setUp();
  const [open, closed] = [true, false].map((mentionable) => guild.addRole({ name: 'Fans', mentionable }));
  const content = `<@${red.id}> <@${blue.id}> <@&${open.id}> <@&${closed.id}> @everyone`;
  const pinged = async (reply) => (await post(reply)).message.pinged;
  expect(await pinged({ content })).toEqual([red.id, blue.id]);
  expect(await pinged({ content, allowedMentions: { users: [blue.id] } })).toEqual([blue.id]);
  expect(await pinged({ embeds: [{ description: content }] })).toEqual([]);
  const sent = await client.channels.cache.get(guild.general.id).send(content);
  expect(standIn.current(sent).pinged).toEqual([red.id, blue.id, `&${open.id}`]);
  guild.overwrite(guild.general, standIn.bot, { allow: ['MentionEveryone'] });
  const loud = await client.channels.cache.get(guild.general.id).send(content);
  expect(standIn.current(loud).pinged).toEqual([red.id, blue.id, `&${open.id}`, `&${closed.id}`, 'everyone']);

  const { interaction, message } = await post({ content, allowedMentions: { parse: [] } });
  expect(message).toMatchObject({ pinged: [], mentions: [] });
  await interaction.editReply(content);
  expect(standIn.current(message)).toMatchObject({ pinged: [], mentions: [red.user, blue.user] });
  expect([red.notifications().length, blue.notifications().length]).toEqual([3, 4]);
});

test('an edit keeps what it omits, and only listed files survive a list', async () => {
  const { standIn, client, post } = await setUp();
  const embeds = [{ image: { url: 'attachment://a.png' } }];
  const { interaction, message } = await post({ content: 'Hi', embeds, files: [png('a.png', 'A Pikachu')] });
  const [first] = message.attachments;
  expect(first).toMatchObject({ filename: 'a.png', description: 'A Pikachu', content_type: 'image/png' });
  expect(Buffer.from(await (await fetch(message.embeds[0].image.url)).arrayBuffer())).toEqual(Buffer.alloc(3, 7));
  const names = () => standIn.current(message).attachments.map(({ filename }) => filename);

  const original = Routes.webhookMessage(standIn.bot.id, interaction.token);
  await client.rest.patch(original, { body: {}, files: [{ name: 'b.png', data: 'b' }] });
  expect(names()).toEqual(['a.png', 'b.png']);
  await interaction.editReply({ files: [png('c.png')] });
  expect(names()).toEqual(['c.png']);
  expect((await fetch(first.url)).status).toBe(404);
  await interaction.editReply({ embeds: [], attachments: [] });
  expect(standIn.current(message)).toMatchObject({ content: 'Hi', embeds: [], attachments: [] });
  await expect(interaction.editReply({ content: null })).rejects.toMatchObject({ code: 50006 });
});

test('too many files, and files too large', async () => {
  const { interaction } = await (await setUp()).post('Start');
  const MiB = 1024 * 1024;
  const upload = (count, size) => interaction.editReply({ files: many(count, (name) => png(name, undefined, size)) });
  await expect(upload(11, 1)).rejects.toMatchObject({ code: 50035 });
  await expect(upload(1, 10 * MiB + 1)).rejects.toMatchObject({ status: 413, code: 40005 });
  await expect(upload(3, 9 * MiB)).rejects.toMatchObject({ status: 413, code: 40005 });
  expect((await upload(10, 1)).attachments.size).toBe(10);
});

test('channel routes need permissions and cannot reach private messages; replies need none', async () => {
  const { standIn, guild, client, post } = await setUp();
  const channel = client.channels.cache.get(guild.general.id);
  const secret = await post({ content: 'Secret', flags: MessageFlags.Ephemeral });
  await expect(channel.messages.edit(secret.message.id, 'Out')).rejects.toMatchObject({ status: 404, code: 10008 });

  standIn.faults.denyPermissions(guild.general, ['EmbedLinks']);
  await expect(channel.send(embed({ title: 'a' }))).rejects.toMatchObject({ status: 403, code: 50013 });
  standIn.faults.denyPermissions(guild.general);
  const { interaction, message } = await post(embed({ title: 'Replies still work' }));
  expect(interaction.appPermissions.has('ViewChannel')).toBe(false);
  await expect(channel.messages.edit(message.id, 'No')).rejects.toMatchObject({ status: 403, code: 50001 });

  standIn.faults.restorePermissions(guild.general);
  standIn.faults.expireTokens();
  await expect(interaction.editReply('No')).rejects.toMatchObject({ code: 50027 });
  const edited = standIn.waitForMessage(({ content }) => content === 'Yes');
  await channel.messages.edit(message.id, 'Yes');
  expect((await edited).id).toBe(message.id);
  standIn.faults.deleteMessage(message);
  await expect(channel.messages.edit(message.id, 'Gone')).rejects.toMatchObject({ code: 10008 });
  await expect(standIn.waitForMessage(({ id }) => id === message.id, 5)).rejects.toThrow('No message matched');
});

test('the oldest messages, files and tokens are forgotten past their caps', async () => {
  const { standIn, red, post } = await setUp({ maxMessages: 4, maxTokens: 4, maxFileBytes: 250 });
  const posts = [];
  for (const content of '123456') posts.push(await post({ content, files: [png('a.png', undefined, 100)] }));
  expect(red.messages().map(({ content }) => content)).toEqual(['3', '4', '5', '6']);
  expect(posts.filter(({ message }) => standIn.file(message.attachments[0].id))).toEqual(posts.slice(4));
  await expect(posts[1].interaction.fetchReply()).rejects.toMatchObject({ code: 50027 });
});
