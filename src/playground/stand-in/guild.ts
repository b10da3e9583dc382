import type { Backend } from './backend.js';
import { snowflake, snowflakeOnShard } from './ids.js';
import { Member } from './member.js';
import { channelPayload, guildPayload } from './payloads.js';
import { BOT, type Channel, EVERYDAY_PERMISSIONS, type GuildState, type User } from './world.js';

export interface GuildOptions {
  name?: string;
  id?: string;
  /** Gives the guild an id that falls on this shard. */
  shard?: number;
}

export interface MemberOptions {
  name: string;
  /** The id of a member of another guild makes this the same person. */
  id?: string;
  nick?: string;
  bot?: boolean;
  manageServer?: boolean;
}

/** A server that the bot has joined. It starts with one channel, where new members sit. */
export class Guild {
  readonly id: string;
  readonly general: Channel;
  private readonly state: GuildState;

  constructor(
    private readonly backend: Backend,
    { name = 'Pallet Town', shard = 0, id = snowflakeOnShard(shard, backend.shardCount) }: GuildOptions,
  ) {
    this.id = id;
    const members = new Map([[BOT.id, { user: BOT, nick: null, manageServer: false }]]);
    this.state = { id, name, channels: [], members };
    this.general = this.register('general', String(BigInt(id) ^ (1n << 20n)));
    backend.world.guilds.set(id, this.state);
    backend.gateway.dispatch(id, 'GUILD_CREATE', guildPayload(this.state));
  }

  addChannel({ name, id = snowflake() }: { name: string; id?: string }): Channel {
    const channel = this.register(name, id);
    this.backend.gateway.dispatch(this.id, 'CHANNEL_CREATE', channelPayload(channel));
    return channel;
  }

  addMember({ name, id = snowflake(), nick, bot, manageServer = false }: MemberOptions): Member {
    const { users } = this.backend.world;
    const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, '_');
    const user: User = users.get(id) ?? { id, username, global_name: name, discriminator: '0', avatar: null, bot };
    users.set(id, user);
    this.state.members.set(id, { user, nick: nick ?? null, manageServer });
    return new Member(this.backend, user, this.general);
  }

  private register(name: string, id: string): Channel {
    const channel = { id, name, guild: this.state, botPermissions: EVERYDAY_PERMISSIONS };
    this.state.channels.push(channel);
    this.backend.world.channels.set(id, channel);
    return channel;
  }
}
