import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { TABLES } from '../../src/cli/modes.js';
import { createBotRest } from '../../src/discord/connection/client.js';
import { createDiscordTools } from '../../src/discord/connection/discord-tools.js';
import { WorkInFlight } from '../../src/discord/connection/work-in-flight.js';
import { OutboxSender } from '../../src/discord/posting/outbox-sender.js';
import { Turns } from '../../src/discord/posting/turns.js';
import { GameService } from '../../src/game/core/service.js';
import { MOST_ITEMS } from '../../src/model/outbox.js';
import { outboxQueues } from '../../src/store/tables/outbox.js';
import { startWorld } from '../support/world.js';

const topic = { name: 'notes', subject: z.object({ text: z.string(), channelId: z.string() }) };

/** A sender of its own, with a topic that posts each subject's text, on a store that the world has opened. */
async function setUp({ isOurs = () => true } = {}) {
  const { app, standIn, guild, red } = await startWorld({ expectTrouble: true });
  const clock = { now: 0 };
  const service = new GameService({
    tables: TABLES,
    store: app.service.store,
    pack: app.service.pack,
    clock: () => clock.now,
  });
  const [outcomes, failures] = [[], []];
  const composer = {
    topic,
    compose: async (_action, _id, { text, channelId }) =>
      text === 'stale' ? undefined : { kind: 'post', channelId, language: 'en', view: () => ({ content: text }) },
    onOutcome: async (_action, _id, { text }, { status }) => void outcomes.push(`${text}: ${status}`),
  };
  const [work, log] = [new WorkInFlight((error) => failures.push(error)), pino({ level: 'silent' })];
  const discord = createDiscordTools({ rest: createBotRest(standIn), botId: standIn.bot.id, work, log });
  const sender = new OutboxSender({ service, composers: [composer], discord, work, log, isOurs });
  onTestFinished(async () => {
    sender.stop();
    await work.finish(5000);
    expect(failures).toEqual([]);
  });
  const put = (action, { text, channelId = guild.general.id, ...item }) =>
    action.outbox.add(topic, 'one', {
      serverId: guild.id,
      key: text,
      priority: 'high',
      subject: { text, channelId },
      ...item,
    });
  const add = (...items) => service.run(async (action) => items.forEach((item) => put(action, item)));
  const heard = (count: number) => vi.waitUntil(() => outcomes.length >= count && outcomes, 20_000);
  const posted = () => red.messages().map(({ content }) => content);
  const stored = async () => (await service.store.get(outboxQueues, 'notes:one'))?.items;
  return { standIn, guild, service, sender, clock, put, add, heard, posted, stored };
}

test('pings go before redraws and in order, and a later item replaces one with its key', async () => {
  const { add, heard, posted, stored } = await setUp();
  const redraw = { key: 'card', priority: 'low' };
  await add({ ...redraw, text: 'old card' }, { text: 'first' }, { ...redraw, text: 'new card' }, { text: 'second' });
  await heard(3);
  expect(posted()).toEqual(['first', 'second', 'new card']);
  await vi.waitUntil(async () => !(await stored()));
});

test('an item with a set time waits for it, and holds up nothing meanwhile', async () => {
  const { add, heard, posted, sender, clock } = await setUp();
  await add({ text: 'reminder', sendAt: 86_400_000 }, { text: 'result' });
  await heard(1);
  expect(posted()).toEqual(['result']);
  clock.now = 86_400_000;
  sender.poll();
  await heard(2);
  expect(posted()).toEqual(['result', 'reminder']);
});

test('a topic hears of a deleted channel, a lost permission and an item that it dropped', async () => {
  const { standIn, guild, add, heard } = await setUp();
  const [deleted, muted] = ['deleted', 'muted'].map((name) => guild.addChannel({ name }));
  guild.deleteChannel(deleted);
  standIn.faults.denyPermissions(muted, ['SendMessages']);
  await add({ text: 'a', channelId: deleted.id }, { text: 'b', channelId: muted.id }, { text: 'stale' }, { text: 'c' });
  expect(await heard(4)).toEqual(['a: gone', 'b: closed', 'stale: skipped', 'c: posted']);
});

test("an action that fails adds nothing, a queue is bounded, and another process's server is left to it", async () => {
  const { service, put, add, posted, stored } = await setUp({ isOurs: () => false });
  const failing = service.run(async (action) => {
    put(action, { text: 'never' });
    await action.outbox.flush();
    throw new Error('Refused');
  });
  await expect(failing).rejects.toThrow('Refused');
  expect(await stored()).toBeUndefined();
  await add(...Array.from({ length: MOST_ITEMS + 1 }, (_, index) => ({ text: `note ${index}` })));
  const items = await stored();
  expect([items.length, items[0].key, posted()]).toEqual([MOST_ITEMS, 'note 1', []]);
});

test('servers take turns, one item at a time each, and every ping goes before any redraw', () => {
  const turns = new Turns();
  for (const name of ['c card', 'a 1', 'a 2', 'a 3', 'b 1', 'b 2'])
    turns.add({ serverId: name[0], queueId: name, priority: name.endsWith('card') ? 'low' : 'high' });
  const order = [];
  for (let turn = turns.take(); turn; turn = turns.take()) {
    order.push(turn.queueId);
    turns.finish(turn);
  }
  expect(order).toEqual(['a 1', 'b 1', 'a 2', 'b 2', 'a 3', 'c card']);
  for (const queueId of ['a 1', 'a 2']) turns.add({ serverId: 'a', queueId, priority: 'high' });
  expect([turns.take().queueId, turns.take()]).toEqual(['a 1', undefined]);
});
