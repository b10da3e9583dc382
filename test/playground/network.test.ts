import { once } from 'node:events';
import { Events, Routes, Status } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { setUp } from './bot.js';

const PATIENCE = { timeout: 20_000, interval: 10 };

test('a silent network closes nothing and passes nothing, and delivers late when it ends', async () => {
  const { standIn, red, client } = await setUp({ deadlineMs: 200 });
  const heard = [];
  client.on(Events.InteractionCreate, () => heard.push('interaction'));
  const end = standIn.faults.silenceNetwork();
  void client.rest.get(Routes.user()).then(() => heard.push('rest'));
  expect((await red.command('go')).type).toBe('none');
  expect([heard, client.ws.shards.get(0).status, standIn.connectedShards]).toEqual([[], Status.Ready, [0]]);
  end();
  await vi.waitFor(() => expect(new Set(heard)).toEqual(new Set(['interaction', 'rest'])), PATIENCE);
});

test('discord.js learns of a silence only by a missed heartbeat, and resumes after it', async () => {
  const { standIn, client, post } = await setUp({ heartbeatMs: 400 });
  const unanswered = new Promise((resolve) => client.on(Events.Debug, (line) => /Zombie/.test(line) && resolve(line)));
  const end = standIn.faults.silenceNetwork();
  await unanswered;
  const resumed = once(client, Events.ShardResume);
  end();
  await resumed;
  expect([(await post('Back')).message.content, standIn.identifies]).toEqual(['Back', 1]);
});

test.each([
  ['silent', (faults) => faults.silenceNetwork({ shard: 1 })],
  ['away', (faults) => faults.takeShardAway(1)],
])('while one shard is %s, the other and REST go on', async (_, cut) => {
  const { standIn, client, post } = await setUp({ shardCount: 2 });
  const far = standIn.addGuild({ shard: 1 }).addMember({ name: 'Far' });
  const heard = [];
  client.on(Events.InteractionCreate, ({ user }) => heard.push(user.globalName));
  const end = cut(standIn.faults);
  void far.command('go');
  standIn.faults.dropGateways({ shard: 0, code: 4000 });
  await post('Still here');
  expect(heard).toEqual(['Red']);
  end();
  await vi.waitFor(() => expect(heard).toEqual(['Red', 'Far']), PATIENCE);
});
