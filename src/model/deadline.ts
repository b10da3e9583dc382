import { z } from 'zod';
import { count } from './fields.js';

/** How players reach the bot: a server's id, from which its shard follows; a shard's number; or none, for shard 0. */
export type Route = string | number | undefined;

export function routeOf({ serverId, shard }: { serverId?: string; shard?: number }): Route {
  return serverId ?? shard;
}

/** A time by which members of a server must act: a turn, a challenge, a draft pick, a round. */
export interface Deadline {
  at: number;
  /** None in a DM, or on a server without the bot. */
  serverId: string | undefined;
  /** The shard that brings their clicks, where no server says. */
  shard?: number;
  /** How long they were given. */
  lengthMs: number;
  /** How long they get from the end of an outage, where the whole length would be too much. */
  againMs?: number;
}

export const OUTAGES_KEPT = 100;

/** A spell in which players could not act. */
const outage = z.object({ start: z.number(), end: z.number() });
export type Outage = z.infer<typeof outage>;

/** When a shard was last known to be serving, and its outages until then. */
export const lastAlive = z.object({ at: z.number(), shardCount: count, outages: z.array(outage).max(OUTAGES_KEPT) });
export type LastAlive = z.infer<typeof lastAlive>;

/** What is known of the way between a server and the bot. */
export interface Contact {
  /** Both Discord's gateway and its API have been heard from at this time or later. */
  heardAt: number;
  /** Oldest first. */
  outages: readonly Outage[];
}

export interface Verdict {
  /** Store and show this, if it differs from the deadline's. */
  at: number;
  hasPassed: boolean;
}

/** A deadline this soon after an outage was lost to it too. */
const GRACE_MS = 5_000;
/** So was one that an outage took more than this share of. */
const BEARABLE_SHARE = 0.1;

/** A deadline has passed only once Discord has been heard from since, and one that an outage spoilt is given again. */
export function judgeDeadline(deadline: Deadline, now: number, contact: Contact | undefined): Verdict {
  if (!contact) return { at: deadline.at, hasPassed: false };
  const { lengthMs, againMs = lengthMs } = deadline;
  const grace = Math.min(GRACE_MS, againMs / 2);
  // Only a clock that was set back leaves more time than was given.
  let at = deadline.at > now + lengthMs + GRACE_MS ? now + lengthMs : deadline.at;
  for (const { start, end } of contact.outages) {
    const lost = end - Math.max(start, at - lengthMs);
    if (at <= end + grace || lost > lengthMs * BEARABLE_SHARE) at = Math.max(at, end + againMs);
  }
  return { at, hasPassed: at <= Math.min(now, contact.heardAt) };
}
