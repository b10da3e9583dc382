import { z } from 'zod';
import { days } from '../../../model/days.js';
import { timestamp } from '../../../model/fields.js';

export const DEFAULT_HOUR = 18;
export const PING_LAPSES_AFTER_DAYS = 14;
/** As many mentions as fit in one message. */
export const MOST_PINGS = 80;

const ping = z.object({
  userId: z.string(),
  /** When they switched it on, or first played here on their latest day of play. */
  activeAt: timestamp,
});

const home = z.object({
  kind: z.literal('on'),
  channelId: z.string(),
  threadParentId: z.string().optional(),
  /** In the server's time zone. */
  hour: z.int().min(0).max(23),
  /** Of the manager's public messages. The server's own choice comes first. */
  language: z.string(),
  setAt: timestamp,
  postedAt: timestamp,
  /** The first play of the latest day that had any. Setting the home counts. */
  playedAt: timestamp,
  schedule: z.discriminatedUnion('kind', [
    /** When the clock next looks. In a quiet week, it may find nothing to post. */
    z.object({ kind: z.literal('running'), dueAt: timestamp }),
    z.object({ kind: z.literal('until-play') }),
    z.object({ kind: z.literal('channel-deleted') }),
  ]),
  /** Discord refused the latest post. The next is still tried, so restoring the permission is enough. */
  lacksPermission: z.boolean(),
  pings: z.array(ping).max(MOST_PINGS),
});

/** A server has a record once a manager has heard of the home, so `off` also means that it is not mentioned again. */
export const homeRecord = z.discriminatedUnion('kind', [z.object({ kind: z.literal('off') }), home]);

/** An outbox item. The post that answers `/settings home` is a preview, and pings nobody. */
export const homePost = z.object({ queuedAt: timestamp, isPreview: z.boolean() });

export type Home = z.infer<typeof home>;
export type HomeRecord = z.infer<typeof homeRecord>;
export type HomePost = z.infer<typeof homePost>;

/** A post as it is about to be sent. */
export interface DuePost {
  channelId: string;
  language: string;
  /** In the server's time zone, as YYYY-MM-DD. */
  day: string;
  /** Whatever has been won since then is news. */
  since: number;
  pings: string[];
  /** Set when tomorrow will have no post unless someone plays. */
  goingQuiet: 'weekly' | 'last' | undefined;
}

/** What `/settings show` says. */
export interface HomeStatus {
  channelId: string;
  hour: number;
  zone: string;
  state:
    | { kind: 'daily' | 'weekly'; nextAt: number }
    | { kind: 'until-play' | 'channel-deleted' | 'lacks-permission' | 'not-allowed' };
}

export function livePings({ pings }: Home, now: number): Home['pings'] {
  return pings.filter(({ activeAt }) => now < activeAt + days(PING_LAPSES_AFTER_DAYS));
}

/** Outside the allowed channels, every button on the post would be refused. */
export function isAllowed({ channelId, threadParentId }: Home, channels: readonly string[]): boolean {
  return channels.length === 0 || channels.some((id) => id === channelId || id === threadParentId);
}
