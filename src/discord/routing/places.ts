import {
  type APIInteraction,
  ApplicationIntegrationType,
  type BaseInteraction,
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  GuildFeature,
  InteractionContextType,
  PermissionFlagsBits as Permission,
  PermissionsBitField,
  type REST,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Place } from '../../model/place.js';
import { allowsText, isThread, lackingToPost } from './permissions.js';

/** A player is waiting, and the answer cannot be deferred until its place is known. */
const PATIENCE_MS = 500;
const REMEMBERED_SERVERS = 5_000;
const REMEMBER_FOR_MS = 10 * 60_000;
/** Payloads wait for their interactions only until the client is ready. */
const MOST_WAITING = 10_000;

/** Works out each interaction's place from its payload, most of which discord.js drops. */
export class Places {
  // With `max`, the cache would clear that many slots each time that it empties, which is at every interaction.
  readonly #arrived = new LRUCache<string, { payload: APIInteraction; shard: number }>({
    maxSize: MOST_WAITING,
    sizeCalculation: () => 1,
  });
  readonly #isMember: LRUCache<string, boolean>;

  constructor(client: Client, botRest: REST) {
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: APIInteraction, shard: number) => {
      this.#arrived.set(payload.id, { payload, shard });
    });
    this.#isMember = new LRUCache({
      max: REMEMBERED_SERVERS,
      ttl: REMEMBER_FOR_MS,
      allowStale: true,
      ignoreFetchAbort: true,
      allowStaleOnFetchAbort: true,
      allowStaleOnFetchRejection: true,
      async fetchMethod(guildId) {
        // The bot's own list of servers can be read without being in this one.
        const query = new URLSearchParams({ after: String(BigInt(guildId) - 1n), limit: '1' });
        const [next] = (await botRest.get(Routes.userGuilds(), { query })) as RESTGetAPICurrentUserGuildsResult;
        return next?.id === guildId;
      },
    });
  }

  /** Call once for each interaction. It never rejects. */
  async of({ id }: BaseInteraction): Promise<Place> {
    const { payload, shard } = this.#arrived.get(id)!;
    this.#arrived.delete(id);
    const { guild_id: guildId, guild, app_permissions: held } = payload;
    const channel = payload.channel!;
    const kind = await this.#kindOf(payload);
    const botLacks = kind === 'server' ? lackingToPost(BigInt(held), isThread(channel)) : [];
    return {
      kind,
      serverId: kind === 'server' ? guildId : undefined,
      guildId,
      channelId: channel.id,
      threadParentId: (isThread(channel) && 'parent_id' in channel && channel.parent_id) || undefined,
      isPrivateThread: channel.type === ChannelType.PrivateThread,
      isCommunity: guild?.features.includes(GuildFeature.Community) ?? false,
      shard,
      mayPost: kind === 'server' && allowsText(botLacks),
      botLacks,
      seenBy: isForcedPrivate(payload) ? 'caller' : 'everyone',
    };
  }

  async #kindOf(payload: APIInteraction): Promise<Place['kind']> {
    const { guild_id: guildId, context } = payload;
    if (guildId === undefined) return context === InteractionContextType.PrivateChannel ? 'group-dm' : 'bot-dm';
    if (!isInstalledOnServer(payload)) return 'server-without-bot';
    if (showsMembership(payload)) {
      this.#isMember.set(guildId, true);
      return 'server';
    }
    // A channel that is hidden from the bot looks just like a server with only the commands. In doubt, bans apply.
    const isMember = await this.#isMember.fetch(guildId, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return isMember === false ? 'server-without-bot' : 'server';
  }
}

/** Discord never gives View Channel to an app that is no member. */
export function showsMembership(payload: APIInteraction): boolean {
  return isInstalledOnServer(payload) && (BigInt(payload.app_permissions) & Permission.ViewChannel) !== 0n;
}

function isInstalledOnServer({ authorizing_integration_owners: owners }: APIInteraction): boolean {
  return ApplicationIntegrationType.GuildInstall in owners;
}

function isForcedPrivate(payload: APIInteraction): boolean {
  const { member, channel } = payload;
  if (!member || isInstalledOnServer(payload)) return false;
  const toSpeak = isThread(channel!) ? Permission.SendMessagesInThreads : Permission.SendMessages;
  return !new PermissionsBitField(BigInt(member.permissions)).has([toSpeak, Permission.UseExternalApps]);
}
