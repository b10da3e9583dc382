import { once } from 'node:events';
import { Events, GatewayIntentBits, REST, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { newClient, setUp } from './bot.js';

const restFor = (standIn, options = {}) => new REST({ api: standIn.apiUrl, ...options }).setToken(standIn.token);

/** For what discord.js would never send. Resolves with the close code, or with the opcode of the answer. */
async function sendRaw(standIn, frame, version = 10) {
  const socket = new WebSocket(`${new URL(standIn.apiUrl).origin}?v=${version}`);
  socket.once('message', () => socket.send(JSON.stringify(frame)));
  const outcome = await new Promise((resolve) => {
    socket.on('close', resolve);
    socket.on('message', (bytes) => JSON.parse(bytes).op !== 10 && resolve(`op ${JSON.parse(bytes).op}`));
  });
  socket.terminate();
  return outcome;
}
const identify = (token, parts = {}) => ({ op: 2, d: { token, intents: 1, ...parts } });

test('a bad token, bad shards, bad intents and bad frames', async () => {
  const { standIn } = await setUp();
  await expect(newClient(standIn).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const privileged = newClient(standIn, { intents: [GatewayIntentBits.MessageContent] });
  await expect(privileged.login(standIn.token)).rejects.toThrow('disallowed intents');
  await expect(newClient(standIn, { shards: [2], shardCount: 2 }).login(standIn.token)).rejects.toThrow(
    'Invalid shard',
  );
  expect(standIn.refusals).toMatchObject([{ status: 401 }, { code: 4014 }, { code: 4010 }]);

  expect(await sendRaw(standIn, identify('wrong'))).toBe(4004);
  expect(await sendRaw(standIn, identify(standIn.token, { intents: 1 << 30 }))).toBe(4013);
  expect(await sendRaw(standIn, identify(standIn.token), 6)).toBe(4012);
  expect(await sendRaw(standIn, { op: 3, d: {} })).toBe(4003);
  expect(await sendRaw(standIn, { op: 99, d: {} })).toBe(4001);
  expect(await sendRaw(standIn, 'nonsense')).toBe(4002);
  standIn.faults.dropGateways({ code: 4004, resumable: false });
  for (let guilds = 1; guilds <= 2500; guilds++) standIn.addGuild();
  expect(await sendRaw(standIn, identify(standIn.token))).toBe(4011);
});

test('identifies are counted and paced, and one too many resets the token', async () => {
  const paced = await setUp({ maxConcurrency: 1 });
  expect(await sendRaw(paced.standIn, identify(paced.standIn.token))).toBe('op 9');

  const { standIn } = await setUp({ identifiesLeft: 2 });
  const allowance = async () => (await restFor(standIn).get(Routes.gatewayBot())).session_start_limit.remaining;
  expect(await allowance()).toBe(1);
  expect(await sendRaw(standIn, identify(standIn.token))).toBe('op 0');
  expect(await sendRaw(standIn, identify(standIn.token))).toBe(4004);
  await expect(allowance()).rejects.toMatchObject({ status: 401 });
});

test('a resume replays what was missed; a lost session does not', async () => {
  const { standIn, red, client, receive } = await setUp();
  standIn.faults.dropGateways({ code: 4000 });
  const { interaction, answer } = await receive();
  await interaction.reply('Replayed');
  expect([(await answer).text, standIn.identifies]).toEqual(['Replayed', 1]);

  const seen = [];
  client.on(Events.InteractionCreate, ({ user }) => seen.push(user.id));
  standIn.faults.dropGateways({ code: 4009, resumable: false });
  void red.command('go');
  await once(client, Events.ShardReady);
  await receive();
  expect([seen.length, standIn.identifies]).toEqual([1, 2]);
});

test('each guild reaches only its own shard, and DMs reach shard 0', async () => {
  const { standIn, client, red } = await setUp({ shardCount: 3 });
  expect(standIn.connectedShards).toEqual([0, 1, 2]);
  const far = standIn.addGuild({ shard: 2 });
  expect((BigInt(far.id) >> 22n) % 3n).toBe(2n);
  const farRed = far.addMember({ id: red.id, name: 'Red' });
  await client.destroy();
  for (const shard of [0, 2]) {
    const bot = newClient(standIn, { shards: [shard], shardCount: 3 });
    onTestFinished(() => bot.destroy());
    bot.on(Events.InteractionCreate, (interaction) => void interaction.reply(`Shard ${shard}`));
    await Promise.all([once(bot, Events.ClientReady), bot.login(standIn.token)]);
  }
  const answers = await Promise.all([red, farRed, farRed.inDm()].map((member) => member.command('go')));
  expect(answers.map(({ text }) => text)).toEqual(['Shard 0', 'Shard 2', 'Shard 0']);
  expect(standIn.refusals).toEqual([]);
});

test('discord.js rides out a 429 or a 5xx, unless the first callback had landed', async () => {
  const { standIn, red, receive, post } = await setUp();
  const statuses = [];
  standIn.onRequest(({ status }) => statuses.push(status));
  standIn.faults.failRequests({ status: 429, retryAfterMs: 5 });
  standIn.faults.failRequests({ status: 502, times: 2 });
  standIn.faults.failRequests({ status: 500, match: ({ method }) => method === 'PATCH' });
  await post('Once');
  expect([statuses, red.messages().length, standIn.refusals]).toEqual([[429, 502, 502, 204], 1, []]);

  standIn.faults.failRequests({ status: 500, when: 'after' });
  const { interaction, answer } = await receive();
  await expect(interaction.reply('Landed')).rejects.toMatchObject({ code: 40060 });
  expect((await answer).text).toBe('Landed');
});

test('a flood of requests with the bot token meets the global limit', async () => {
  const { standIn } = await setUp();
  const rest = restFor(standIn, { globalRequestsPerSecond: 1e6, rejectOnRateLimit: () => true });
  const flood = async () => {
    for (let sent = 0; sent < 1000; sent++) await rest.get(Routes.user());
  };
  await expect(flood()).rejects.toMatchObject({ global: true });
});
