import { LONGEST_RETRY_MS, type OutboxItem } from '../../model/outbox.js';
import { outboxQueues } from '../../store/tables/outbox.js';
import type { Action } from '../core/action.js';

// What the sender stores as it goes. An item has no lease: only the process that serves its server sends it, and it
// stays stored until it is done. After a crash it is sent again, which its nonce makes harmless.

const RETRY_STEP_MS = 15_000;
const MOST_FAILURES = 20;
/** Inside the few minutes for which Discord recognises a nonce. */
const REPEATABLE_FOR_MS = 120_000;

/**
 * Notes that a post is leaving. Says no if an earlier try may have arrived, and Discord could no longer tell a repeat.
 * An urgent one goes even so: a ping that comes twice costs nothing, and one that never comes can cost a game.
 */
export async function beginPost(action: Action, queueId: string, sending: OutboxItem): Promise<boolean> {
  const item = await editItem(action, queueId, sending);
  if (!item) return false;
  item.postedAt ??= action.now;
  return item.priority === 'high' || Math.abs(action.now - item.postedAt) < REPEATABLE_FOR_MS;
}

/** Sets the time of the next try, each later than the last, and says whether there is to be one. */
export async function noteFailure(action: Action, queueId: string, sent: OutboxItem): Promise<boolean> {
  const item = await editItem(action, queueId, sent);
  if (!item) return true;
  item.retryAt = action.now + RETRY_STEP_MS * ++item.failures;
  return item.failures < MOST_FAILURES;
}

/** For a wait that Discord asked for, which is no failure. */
export async function postpone(action: Action, queueId: string, sent: OutboxItem, waitMs: number): Promise<void> {
  const item = await editItem(action, queueId, sent);
  if (item) item.retryAt = action.now + Math.ceil(Math.min(waitMs, LONGEST_RETRY_MS));
}

/** Returns the item as it was last stored. A replacement that was added meanwhile stays, to be sent in its turn. */
export async function removeItem(
  { outbox, transaction }: Action,
  queueId: string,
  sent: OutboxItem,
): Promise<OutboxItem | undefined> {
  const queue = await outbox.load(queueId);
  if (!queue) return undefined;
  const stored = queue.items.find((item) => isSame(item, sent));
  queue.items = queue.items.filter((item) => !isSame(item, sent));
  if (queue.items.length > 0) transaction.set(outboxQueues, queueId, queue);
  else transaction.delete(outboxQueues, queueId);
  return stored;
}

async function editItem(action: Action, queueId: string, sent: OutboxItem): Promise<OutboxItem | undefined> {
  const queue = await action.outbox.load(queueId);
  if (queue) action.transaction.set(outboxQueues, queueId, queue);
  return queue?.items.find((item) => isSame(item, sent));
}

function isSame(one: OutboxItem, other: OutboxItem): boolean {
  return one.serial === other.serial && one.key === other.key;
}
