import { hasBot, type Site } from '../../model/place.js';
import type { Caller } from '../core/action.js';
import { Refusal } from '../core/refusal.js';

/** For whatever is posted for other people to see. */
export function requireAudience({ place }: Pick<Caller, 'place'>): void {
  if (place?.seenBy === 'caller') throw new Refusal('forced-private');
}

/** For whatever other people must answer. */
export function requireCompany(caller: Caller): void {
  if (caller.place?.kind === 'bot-dm') throw new Refusal('needs-company');
  requireAudience(caller);
}

export function siteOf({ serverId, place }: Caller): Site {
  if (!place || hasBot(place)) return { serverId };
  return { serverId, outside: { channelId: place.channelId, shard: place.shard } };
}

/** Whether the caller is where a record began: on its server, or without the bot, in its very channel. */
export function isSameSite(caller: Caller, { serverId, outside }: Site): boolean {
  if (outside) return caller.place?.channelId === outside.channelId;
  return caller.serverId === serverId;
}
