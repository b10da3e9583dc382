import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  Options,
  REST,
  ShardClientUtil,
  Status,
} from 'discord.js';
import type { Route } from '../../model/deadline.js';
import { showsMembership } from '../routing/places.js';
import { RESET_THE_TOKEN } from './errors.js';
import { relayingHeartbeats } from './heartbeats.js';

export interface Connection {
  token: string;
  apiUrl?: string;
  shards?: { ids: number[]; count: number };
}

/** Every interaction token leaves a queue behind until a sweep. */
const SWEEP_MS = 60_000;

export function createClient({ apiUrl, shards }: Connection): Client {
  const onlyItself = {
    maxSize: 1,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  const client: Client = new Client({
    // Interactions need no intent, and Guilds would keep every server's channels, overwrites and roles in memory.
    intents: [],
    allowedMentions: { parse: [] },
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    // This instance serves interaction tokens, which Discord exempts from the global limit.
    rest: {
      ...(apiUrl && { api: apiUrl }),
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      handlerSweepInterval: SWEEP_MS,
    },
    ws: relayingHeartbeats(() => client),
    makeCache: Options.cacheWithLimits({ UserManager: onlyItself }),
  });
  // A login leaves a stub for each server, which would collect every member, role and channel that an option names.
  client.on(Events.ShardReady, () => client.guilds.cache.clear());
  client.ws.on(GatewayDispatchEvents.InteractionCreate, dropMessageBody);
  return client;
}

/** A click comes with its whole message, of which the bot reads the id and flags. discord.js would rebuild all of it. */
function dropMessageBody({ message }: APIInteraction): void {
  if (!message) return;
  message.embeds = [];
  message.components = [];
  message.attachments = [];
}

/** Counts the servers of each shard's last login, and any that has been played on since. */
export function countServers(client: Client): () => number {
  const byShard = new Map<number, Set<string>>();
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    byShard.set(shard, new Set(guilds.map(({ id }) => id)));
  });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: APIInteraction, shard: number) => {
    if (payload.guild_id !== undefined && showsMembership(payload)) byShard.get(shard)?.add(payload.guild_id);
  });
  return () => [...byShard.values()].reduce((total, { size }) => total + size, 0);
}

export function hasEveryShard(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** For calls made with the bot's own token, which keep to the global limit. */
export function createBotRest({ token, apiUrl }: Connection): REST {
  return new REST({
    ...(apiUrl && { api: apiUrl }),
    handlerSweepInterval: SWEEP_MS,
    // Of Discord's 50 a second, the check that its API is serving may take two.
    globalRequestsPerSecond: 48,
    // An edit that waited here would land stale, and hold up whatever awaits it.
    rejectOnRateLimit: ({ method, global }) => method.toUpperCase() === 'PATCH' && !global,
  }).setToken(token);
}

/** A shard's number may have been stored under a larger count. */
export function shardOf(route: Route, count: number): number {
  return typeof route === 'string' ? ShardClientUtil.shardIdForGuildId(route, count) : (route ?? 0) % count;
}

export function serves({ shards }: Connection, route: Route): boolean {
  return !shards || shards.ids.includes(shardOf(route, shards.count));
}

/** Why Discord closed the gateway for good, and what to do about it. */
export function fatalCloseMessage(code: GatewayCloseCodes): string {
  switch (code) {
    case GatewayCloseCodes.AuthenticationFailed:
      return `Discord no longer accepts DISCORD_TOKEN. ${RESET_THE_TOKEN}`;
    case GatewayCloseCodes.InvalidShard:
    case GatewayCloseCodes.ShardingRequired:
      return 'Discord refused the shard settings. Raise DISCORD_SHARD_COUNT and check DISCORD_SHARD_IDS, or unset both.';
    default:
      return `Discord closed the connection for good (code ${code}). Upgrade Tallgrass, and start it again.`;
  }
}
