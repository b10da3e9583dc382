import { Client, Events, GatewayCloseCodes, GatewayIntentBits, Options, REST, Status } from 'discord.js';
import { RESET_THE_TOKEN } from './errors.js';
import { trackWhereabouts } from './whereabouts.js';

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
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    // This instance serves interaction tokens, which Discord exempts from the global limit.
    rest: {
      ...(apiUrl && { api: apiUrl }),
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      handlerSweepInterval: SWEEP_MS,
    },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
    }),
  });
  trackWhereabouts(client);
  return client;
}

export function hasEveryShard(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** Reports whether any shard is away, starting from before the login. */
export function watchConnection(client: Client, onChange: (cutOff: boolean) => void): void {
  const report = (): void => onChange(!hasEveryShard(client));
  for (const event of [Events.ShardReconnecting, Events.ShardResume, Events.ShardReady, Events.ClientReady] as const) {
    client.on(event, report);
  }
  report();
}

/** For calls made with the bot's own token, which keep to the global limit. */
export function createBotRest({ token, apiUrl }: Connection): REST {
  return new REST({ ...(apiUrl && { api: apiUrl }), handlerSweepInterval: SWEEP_MS }).setToken(token);
}

/** Whether this process serves a server, or DMs when there is none. */
export function servesServer({ shards }: Connection, serverId: string | undefined): boolean {
  return (
    !shards ||
    shards.ids.includes(serverId === undefined ? 0 : Number((BigInt(serverId) >> 22n) % BigInt(shards.count)))
  );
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
