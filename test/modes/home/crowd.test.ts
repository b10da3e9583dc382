import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { COMMANDS, TABLES } from '../../../src/cli/modes.js';
import { WorkInFlight } from '../../../src/discord/connection/work-in-flight.js';
import { OutboxSender } from '../../../src/discord/posting/outbox-sender.js';
import { GameService } from '../../../src/game/core/service.js';
import { checkHomeClock } from '../../../src/modes/home/game/clock.js';
import { setHome } from '../../../src/modes/home/game/setup.js';
import { slotOn } from '../../../src/modes/home/model/schedule.js';
import { startWorld } from '../../support/world.js';

/** Made a millisecond apart, which is as alike as Discord's ids get. */
const serverIds = Array.from({ length: 2500 }, (_, index) => String((300_000_000_000n + BigInt(index)) << 22n));
const SIX_PM = Date.parse('2026-03-03T18:00Z');
const SENT_AT_ONCE = 12;

test('2,500 servers on one hour are spread evenly over its first half', () => {
  const seconds = serverIds.map(
    (serverId) => (slotOn({ serverId, zone: 'UTC', home: { hour: 18 } }, SIX_PM) - SIX_PM) / 1000,
  );
  const busiest = (span) => {
    const counts = Array(1800 / span).fill(0);
    for (const second of seconds) counts[Math.floor(second / span)]++;
    return Math.max(...counts);
  };
  expect(Math.min(...seconds)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...seconds)).toBeLessThan(1800);
  // An even share is 86 a minute. A post takes two of Discord's 50 requests a second.
  expect(busiest(60)).toBeLessThan(120);
  expect(busiest(1)).toBeLessThanOrEqual(10);
});

test('when all 2,500 are due together, as after an outage, a ping waits only for the posts under way', async () => {
  const world = await startWorld();
  const { store, pack } = world.app.service;
  let now = SIX_PM - 86_400_000;
  const service = new GameService({ tables: TABLES, store, pack, clock: () => now });
  await service.run(async (action) => {
    for (const serverId of serverIds) {
      // The preview is put aside, so that only the clock's post is queued.
      const manager = { ...action, serverId, publicLanguage: 'en', outbox: { add() {} } };
      await setHome(manager, { channelId: serverId }, 18);
    }
  });

  const posted = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const channels = {
    async post({ channelId }) {
      posted.push(channelId);
      await held;
      return { status: 'posted', messageId: '1' };
    },
  };
  const topic = { name: 'pings', subject: z.object({}) };
  const pings = { topic, compose: async () => ({ kind: 'post', channelId: 'ping', language: 'en', view: () => ({}) }) };
  const composers = [pings, ...COMMANDS.flatMap(({ composer }) => composer ?? [])];
  const failures = [];
  const [work, log] = [new WorkInFlight((error) => failures.push(error)), pino({ level: 'silent' })];
  const sender = new OutboxSender({ service, composers, discord: { channels }, work, log, isOurs: () => true });
  onTestFinished(async () => {
    sender.stop();
    await work.finish(20_000);
    expect(failures).toEqual([]);
  });

  now = SIX_PM + 3_600_000;
  await service.run(async (action) => {
    for (const serverId of serverIds) await checkHomeClock(action, serverId);
  });
  await vi.waitUntil(() => posted.length === SENT_AT_ONCE, 60_000);
  const item = { serverId: serverIds.at(-1), key: 'ping', priority: 'high', subject: {} };
  await service.run(async ({ outbox }) => outbox.add(topic, 'one', item));
  release();
  await vi.waitUntil(() => posted.length >= 5 * SENT_AT_ONCE, 60_000);
  expect(posted.slice(SENT_AT_ONCE, 2 * SENT_AT_ONCE)).toContain('ping');
}, 120_000);
