import { z } from 'zod';
import { count, timestamp } from './fields.js';

/** Most urgent first. `high` is for what somebody is waiting for, such as a ping. */
export const PRIORITIES = ['high', 'low'] as const;
export const MOST_ITEMS = 200;

/** Something to send that no click is behind. It holds no words: its topic composes them when it is sent. */
export const outboxItem = z.object({
  serial: count,
  /** A later item with the same key replaces this one. A post's key is its nonce, so no other in its channel may share it. */
  key: z.string(),
  priority: z.enum(PRIORITIES),
  /** What it is about, as ids that its topic understands. */
  subject: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** None means at once. */
  sendAt: timestamp.optional(),
  failures: count,
  /** Until then it waits, and so does whatever is behind it. */
  retryAt: timestamp.optional(),
  /** When its post first left for Discord, where it may have arrived. */
  postedAt: timestamp.optional(),
});

/** What one record has yet to send. Items of one priority go one at a time, in the order that they were added. */
export const outboxQueue = z.object({
  serverId: z.string(),
  items: z.array(outboxItem).max(MOST_ITEMS),
  nextSerial: count,
});

export type Priority = (typeof PRIORITIES)[number];
export type OutboxItem = z.infer<typeof outboxItem>;
export type OutboxQueue = z.infer<typeof outboxQueue>;

/** No retry is put off for longer, so one that seems to be was stored before the clock was set back. */
export const LONGEST_RETRY_MS = 300_000;

/** The item to send next, and how long until it may be. */
export function nextIn({ items }: OutboxQueue, now: number): { item: OutboxItem; waitMs: number } | undefined {
  const waitOf = ({ sendAt = now, retryAt = now }: OutboxItem): number =>
    Math.max(0, sendAt - now, retryAt - now > LONGEST_RETRY_MS ? 0 : retryAt - now);
  const isDue = ({ sendAt = now }: OutboxItem): boolean => sendAt <= now;
  const first = PRIORITIES.flatMap((priority) => items.filter((item) => item.priority === priority)).find(isDue);
  return items
    .filter((item) => item === first || !isDue(item))
    .map((item) => ({ item, waitMs: waitOf(item) }))
    .sort((one, other) => one.waitMs - other.waitMs)[0];
}
