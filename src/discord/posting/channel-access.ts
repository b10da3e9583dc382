import { type APIChannel, type APIGuild, type APIGuildMember, type APIOverwrite, type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { lackingToPost, type PostingPermission, permissionsOf, type RoleHolder } from '../permissions.js';
import { isThread } from '../whereabouts.js';

const REMEMBERED_SERVERS = 100;
const REMEMBER_FOR_MS = 30_000;

export interface Access {
  lacking: PostingPermission[];
  /** An archived thread takes a post, which reopens it, and no edit. */
  isArchived: boolean;
}

/** Asks Discord what the bot may do in a channel, since nothing about servers is cached. */
export class ChannelAccess {
  readonly #rest: REST;
  readonly #roles: LRUCache<string, RoleHolder>;

  constructor(rest: REST, botId: string) {
    this.#rest = rest;
    this.#roles = new LRUCache({
      max: REMEMBERED_SERVERS,
      ttl: REMEMBER_FOR_MS,
      ignoreFetchAbort: true,
      async fetchMethod(serverId) {
        const [guild, member] = await Promise.all([
          rest.get(Routes.guild(serverId)) as Promise<APIGuild>,
          rest.get(Routes.guildMember(serverId, botId)) as Promise<APIGuildMember>,
        ]);
        const server = { id: serverId, owner_id: guild.owner_id, roles: guild.roles };
        return { userId: botId, roleIds: member.roles, server };
      },
    });
  }

  /** Rejects as Discord does if the channel is gone or hidden. The bot's roles may be a little old unless `afresh`. */
  async to(channelId: string, afresh = false): Promise<Access> {
    const channel = await this.#channel(channelId);
    if (!('guild_id' in channel) || channel.guild_id === undefined) return { lacking: [], isArchived: false };
    const [holder, overwrites] = await Promise.all([
      this.#roles.forceFetch(channel.guild_id, { forceRefresh: afresh }),
      this.#overwritesOf(channel),
    ]);
    return {
      lacking: lackingToPost(permissionsOf(holder, overwrites), isThread(channel)),
      isArchived: 'thread_metadata' in channel && channel.thread_metadata?.archived === true,
    };
  }

  async #overwritesOf(channel: APIChannel): Promise<APIOverwrite[] | undefined> {
    const parentId = isThread(channel) && 'parent_id' in channel && channel.parent_id;
    const ruling = parentId ? await this.#channel(parentId) : channel;
    return 'permission_overwrites' in ruling ? ruling.permission_overwrites : undefined;
  }

  #channel(id: string): Promise<APIChannel> {
    return this.#rest.get(Routes.channel(id)) as Promise<APIChannel>;
  }
}
