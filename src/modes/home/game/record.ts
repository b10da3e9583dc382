import type { Action } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { watchClock } from '../../../game/core/housekeeping.js';
import type { Topic } from '../../../game/outbox/queues.js';
import type { Reader } from '../../../store/store.js';
import { type Home, homePost, type HomePost } from '../model/home.js';
import { scheduleAfter } from '../model/schedule.js';
import { homes } from '../store/tables.js';

/** A server's queue is under its id. */
export const HOME_POSTS: Topic<HomePost> = { name: 'home', subject: homePost };

/** Locks it, unless it is read through `action.unlocked`. A damaged home is silent until a manager sets it again. */
export async function findHome(
  action: Action,
  serverId: string,
  reader: Reader = action.transaction,
): Promise<Home | undefined> {
  const record = await unlessDamaged(action, reader.get(homes, serverId));
  return record?.kind === 'on' ? record : undefined;
}

/** Saves a home with its next slot, and has its clock watched. */
export function reschedule(action: Action, serverId: string, home: Home, zone: string): void {
  home.schedule = scheduleAfter({ serverId, home, zone }, action.now);
  action.transaction.set(homes, serverId, home);
  watchClock(action, 'home', serverId, serverId);
}

/** Nobody is waiting for a post, so it goes behind every ping. */
export function enqueue({ outbox, now }: Action, serverId: string, subject: HomePost): void {
  outbox.add(HOME_POSTS, serverId, { serverId, key: `home:${now}`, priority: 'low', subject });
}
