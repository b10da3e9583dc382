import { PermissionFlagsBits } from 'discord.js';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createBotRest } from '../../src/discord/connection/client.js';
import { WorkInFlight } from '../../src/discord/connection/work-in-flight.js';
import { ChannelMessages } from '../../src/discord/posting/channel-messages.js';
import { PrizeRoles } from '../../src/discord/posting/prize-roles.js';
import { toPayload } from '../../src/discord/replies/payload.js';
import { translator } from '../../src/i18n/translator.js';
import { startStandIn, textOf } from '../../src/playground/stand-in/stand-in.js';
import { openApiChecker, openApiDir } from '../support/openapi.js';

async function setUp(options = {}) {
  const standIn = await startStandIn(options);
  const schemas = openApiDir ? openApiChecker(openApiDir) : undefined;
  if (schemas) standIn.onRequest(schemas.check);
  const failures = [];
  const work = new WorkInFlight((error) => failures.push(error));
  const tools = { rest: createBotRest(standIn), botId: standIn.bot.id, work, log: pino({ level: 'silent' }) };
  const messages = new ChannelMessages(tools);
  onTestFinished(async () => {
    messages.stop();
    await standIn.close();
    expect([...failures, ...(schemas?.problems ?? [])]).toEqual([]);
  });
  const guild = standIn.addGuild();
  const [red, blue] = ['Red', 'Blue'].map((name) => guild.addMember({ name }));
  const post = async (key = 'first', { id: channelId } = guild.general) => {
    const posted = await messages.post({ channelId, key, payload: card('Round 1') });
    return posted.status !== 'posted' ? posted.status : { ...posted, id: posted.messageId, channelId };
  };
  const edit = async (address, title) =>
    (await messages.editOrWait(address, card(title), () => edit(address, title))).status;
  return { standIn, guild, red, blue, messages, post, edit, roles: new PrizeRoles(tools) };
}

const card = (title) => ({
  body: {
    embeds: [{ title, fields: [{ name: 'Table', value: 'Red v Blue' }], image: { url: 'attachment://a.png' } }],
    attachments: [{ id: '0', filename: 'a.png' }],
  },
  files: [{ name: 'a.png', data: Buffer.from('a') }],
});
const shape = ({ embeds, attachments }) => [embeds.length, attachments.length];

test('a post lands once through a lost answer and a repeat, and pings only whom it names', async () => {
  const { standIn, guild, red, blue, messages } = await setUp();
  guild.overwrite(guild.general, standIn.bot, { allow: ['MentionEveryone'] });
  standIn.faults.failRequests({ status: 502, when: 'after', match: ({ method }) => method === 'POST' });
  const view = { content: `<@${red.id}> <@${blue.id}> @everyone`, ping: [red.id, red.id] };
  const payload = await toPayload(
    translator('en'),
    () => view,
    async () => undefined,
  );
  const post = (key) => messages.post({ channelId: guild.general.id, key, payload });
  expect(await post('round 1')).toEqual(await post('round 1'));
  expect(red.messages().map(({ pinged }) => pinged)).toEqual([[red.id]]);
  await post('round 2');
  expect(red.messages()).toHaveLength(2);
});

test.each([
  { denied: [], posted: [1, 1], edited: [1, 1] },
  { denied: ['AttachFiles'], posted: [1, 0], edited: [1, 0] },
  { denied: ['EmbedLinks'], posted: [0, 0], edited: [0, 0] },
  { denied: ['SendMessages'], posted: 'closed', edited: [0, 0] },
])('without $denied, the words still show and nothing is refused', async ({ denied, posted, edited }) => {
  const { standIn, guild, post, edit } = await setUp();
  const first = await post();
  guild.overwrite(guild.general, guild, { deny: denied });
  const seen = [];
  standIn.onMessage(({ message }) => seen.push(textOf(message)));
  expect(await edit(first, 'Round 2')).toBe('edited');
  expect([seen, shape(standIn.current(first))]).toEqual([[expect.stringMatching(/Round 2.*Red v Blue/s)], edited]);
  const second = await post('second');
  expect([second.id ? shape(standIn.current(second)) : second, standIn.refusals]).toEqual([posted, []]);
});

test("the bot's role overrules an overwrite for everyone, and a role changed since the check loses no words", async () => {
  const { standIn, guild, post, edit } = await setUp();
  guild.overwrite(guild.general, guild, { deny: ['EmbedLinks'] });
  guild.overwrite(guild.general, guild.botRole, { allow: ['EmbedLinks'] });
  const first = await post();
  expect(shape(standIn.current(first))).toEqual([1, 1]);
  guild.deleteRole(guild.botRole);
  await edit(first, 'Round 2');
  expect(standIn.current(first).content).toContain('Round 2');
});

test('a post takes two requests, and where roles forbid its picture it is refused once and goes without', async () => {
  const { standIn, guild, post } = await setUp();
  const requests = [];
  standIn.onRequest(({ method }) => requests.push(method));
  await post();
  expect(requests).toEqual(['GET', 'POST']);
  for (const role of guild.general.guild.roles.values()) role.permissions &= ~PermissionFlagsBits.AttachFiles;
  for (const key of ['second', 'third']) expect(shape(standIn.current(await post(key)))).toEqual([1, 0]);
  expect(standIn.refusals).toMatchObject([{ code: 50013 }]);
});

test('threads, and what is deleted or hidden', async () => {
  const { standIn, guild, post, edit } = await setUp();
  const thread = guild.addThread({ name: 'Cup' });
  standIn.faults.denyPermissions(guild.general, ['SendMessages']);
  const first = await post('first', thread);
  guild.archiveThread(thread);
  expect([await edit(first, 'Round 2'), standIn.refusals]).toEqual(['closed', []]);
  await post('reopens', thread);
  expect(await edit(first, 'Round 2')).toBe('edited');
  standIn.faults.deleteMessage(first);
  expect(await edit(first, 'Round 3')).toBe('gone');
  guild.archiveThread(thread, { locked: true });
  expect([
    await post('locked', thread),
    await post('private', guild.addThread({ name: 'Staff', private: true })),
  ]).toEqual(['closed', 'closed']);
  guild.deleteChannel(thread);
  expect(await post('deleted', thread)).toBe('gone');
  standIn.faults.failRequests({ status: 503, times: 4 });
  expect(await post()).toBe('failed');
});

test('edits past the cap on old messages hold nobody up, and only the newest is made', async () => {
  const { standIn, post, edit } = await setUp({ oldEditWindowMs: 2500 });
  const first = await post();
  standIn.faults.ageMessages();
  const titles = [];
  standIn.onMessage(({ message }) => titles.push(message.embeds[0].title));
  const outcomes = [];
  for (const title of 'abcdef') outcomes.push(await edit(first, title));
  expect(outcomes).toEqual(['edited', 'edited', 'edited', 'waiting', 'waiting', 'waiting']);
  await vi.waitFor(() => expect(titles.join('')).toBe('abcf'), 20_000);
  expect(standIn.refusals).toMatchObject([{ code: 30046 }]);
});

test('a prize must be an ordinary role below both the organiser and the bot', async () => {
  const { standIn, guild, roles } = await setUp();
  const [low, staff, high] = ['Champion', 'Staff', 'Admin'].map((name) =>
    guild.addRole({ name, permissions: ['ManageRoles'] }),
  );
  const top = guild.addRole({ name: 'Founder', position: guild.botRole.position + 1 });
  const organiser = guild.addMember({ name: 'Oak', roles: [staff], permissions: ['Administrator'] });
  const owner = guild.addMember({ name: 'Lance', owner: true });
  const problem = (role, by = organiser) =>
    roles.problemWith({ serverId: guild.id, roleId: role.id, organiserId: by.id });
  expect(await Promise.all([low, staff, high, guild, guild.botRole, { id: '5' }].map((role) => problem(role)))).toEqual(
    [undefined, 'role-above-organiser', 'role-above-organiser', 'role-reserved', 'role-reserved', 'role-gone'],
  );
  expect([await problem(high, owner), await problem(top, owner)]).toEqual([undefined, 'role-above-bot']);
  guild.botRole.permissions = 0n;
  expect([await problem(low), standIn.refusals]).toEqual(['needs-manage-roles', []]);
});

test('a prize passes on whoever has left, and not once it has been raised above its organiser', async () => {
  const { guild, red, blue, roles } = await setUp();
  const [role, staff] = [
    guild.addRole({ name: 'Champion' }),
    guild.addRole({ name: 'Staff', permissions: ['ManageRoles'] }),
  ];
  const organiser = guild.addMember({ name: 'Oak', roles: [staff] });
  const pass = async (from, to) => [
    (
      await roles.pass(
        { serverId: guild.id, roleId: role.id, organiserId: organiser.id },
        { from: from?.id, to: to.id },
      )
    ).answer,
    ...guild.holdersOf(role),
  ];
  expect(await pass(undefined, red)).toEqual(['passed', red.id]);
  expect(await pass(red, red)).toEqual(['passed', red.id]);
  role.position = 50;
  expect(await pass(red, blue)).toEqual(['role-above-organiser', red.id]);
  role.position = 1;
  expect(await pass(red, blue)).toEqual(['passed', blue.id]);
  guild.removeMember(red);
  expect(await pass(blue, red)).toEqual(['champion-left']);
  expect(await pass(red, blue)).toEqual(['passed', blue.id]);
  guild.removeMember(organiser);
  expect(await pass(blue, red)).toEqual(['role-above-organiser', blue.id]);
});
