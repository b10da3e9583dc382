import {
  type APIChannel,
  type APIGuild,
  type APIGuildMember,
  type APIOverwrite,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { PostingPermission } from '../../model/place.js';
import { isThread, lackingToPost, permissionsOf, type RoleHolder } from '../routing/permissions.js';

const REMEMBERED_SERVERS = 5_000;
const REMEMBER_FOR_MS = 300_000;
/** Roles that forbid something are read again sooner, so that a permission that has been granted takes effect. */
const TRUST_A_LACK_FOR_MS = 30_000;

export interface Access {
  lacking: PostingPermission[];
  /** An archived thread takes a post, which reopens it, and no edit. */
  isArchived: boolean;
}

/**
 * Asks Discord what the bot may do in a channel, since the client caches nothing about servers. That usually takes one
 * request. The bot's roles take two more, so they are read only where an overwrite or a refusal gives cause for doubt.
 */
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
        const roles = guild.roles.filter(({ id }) => id === serverId || member.roles.includes(id));
        const server = { id: serverId, owner_id: guild.owner_id, roles };
        return { userId: botId, roleIds: member.roles, server };
      },
    });
  }

  /** Rejects as Discord does if the channel is gone or hidden. The bot's roles may be a little old unless `afresh`. */
  async to(channelId: string, afresh = false): Promise<Access> {
    const channel = await this.#channel(channelId);
    if (!('guild_id' in channel) || channel.guild_id === undefined) return { lacking: [], isArchived: false };
    const [serverId, inThread] = [channel.guild_id, isThread(channel)];
    const overwrites = (await this.#overwritesOf(channel)) ?? [];
    const isArchived = 'thread_metadata' in channel && channel.thread_metadata?.archived === true;
    const forbids = ({ deny }: APIOverwrite): boolean =>
      lackingToPost(PermissionsBitField.All & ~PermissionFlagsBits.Administrator & ~BigInt(deny), inThread).length > 0;
    if (!afresh && !this.#roles.has(serverId) && !overwrites.some(forbids)) return { lacking: [], isArchived };

    const lackingBy = async (forceRefresh: boolean): Promise<PostingPermission[]> =>
      lackingToPost(permissionsOf(await this.#roles.forceFetch(serverId, { forceRefresh }), overwrites), inThread);
    const lacking = await lackingBy(afresh);
    const isOld = REMEMBER_FOR_MS - this.#roles.getRemainingTTL(serverId) > TRUST_A_LACK_FOR_MS;
    return { lacking: lacking.length > 0 && isOld ? await lackingBy(true) : lacking, isArchived };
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
