import type { Locale } from 'discord.js';
import type { Backend } from './backend.js';
import { snowflake, snowflakeAt, snowflakeOnShard } from './ids.js';
import { Member } from './member.js';
import { channelPayload, guildPayload, rolePayload } from './payloads.js';
import { bitsOf, EVERYDAY_PERMISSIONS, type PermissionName } from './permissions.js';
import { BOT, type Channel, type GuildInstall, type GuildState, type Role, type User } from './world.js';

type WithId = { id: string };

export interface GuildOptions {
  name?: string;
  id?: string;
  /** The bot, unless given. */
  install?: GuildInstall;
  /** Gives the guild an id that falls on this shard. */
  shard?: number;
  community?: boolean;
  /** Only a Community server can choose one, so giving one makes it so. */
  locale?: `${Locale}`;
  /** What the invite gave the bot's own role, beyond what everyone may do. */
  invitedWith?: PermissionName[];
}

export interface MemberOptions {
  name: string;
  /** The id of a member of another guild makes this the same person. */
  id?: string;
  /** When the account was made, which its id then tells. Years ago, unless given. */
  createdAt?: number;
  nick?: string;
  bot?: boolean;
  locale?: `${Locale}`;
  manageServer?: boolean;
  /** Held whatever their roles are, and giving no rank. */
  permissions?: PermissionName[];
  roles?: WithId[];
  owner?: boolean;
}

export interface RoleOptions extends Partial<Pick<Role, 'id' | 'position' | 'managed' | 'mentionable'>> {
  name: string;
  permissions?: PermissionName[];
}

/** New roles start at 1, well below it. */
const BOT_ROLE_POSITION = 100;
const UNSEEN_OWNER = '1100000000000000002';
const LONG_AGO = Date.parse('2023-01-01');

/** A server. It starts with one channel, where new members sit. */
export class Guild {
  readonly id: string;
  readonly general: Channel;
  readonly botRole: Role;
  private readonly state: GuildState;

  constructor(
    private readonly backend: Backend,
    options: GuildOptions,
  ) {
    const { name = 'Pallet Town', shard = 0, install = 'bot', locale, invitedWith = ['ManageRoles'] } = options;
    const id = options.id ?? snowflakeOnShard(shard, backend.shardCount);
    const plain = { managed: false, mentionable: false };
    const everyone = { ...plain, id, name: '@everyone', position: 0, permissions: EVERYDAY_PERMISSIONS };
    this.id = id;
    this.botRole = {
      ...plain,
      id: snowflake(),
      name: BOT.username,
      position: BOT_ROLE_POSITION,
      permissions: bitsOf(invitedWith),
      managed: true,
    };
    this.state = {
      id,
      install,
      name,
      ownerId: UNSEEN_OWNER,
      locale: locale ?? 'en-US',
      community: options.community ?? locale !== undefined,
      categoryId: snowflake(),
      channels: [],
      roles: new Map([[id, everyone]]),
      members: new Map(),
    };
    this.general = this.register({ name: 'general', id: String(BigInt(id) ^ (1n << 20n)) });
    backend.world.guilds.set(id, this.state);
    if (install === 'bot') this.addBot();
  }

  /** What a manager does with the invite link. */
  addBot(): void {
    this.state.install = 'bot';
    this.state.roles.set(this.botRole.id, this.botRole);
    this.state.members.set(BOT.id, { user: BOT, nick: null, granted: 0n, roles: new Set([this.botRole.id]) });
    this.announce('GUILD_CREATE', () => guildPayload(this.state));
  }

  addChannel({ name, id = snowflake(), topic }: { name: string; id?: string; topic?: string }): Channel {
    const channel = this.register({ name, id, topic });
    this.announce('CHANNEL_CREATE', () => channelPayload(channel));
    return channel;
  }

  /** The bot is not in a private thread, and hears nothing of it but its interactions. */
  addThread(options: { name: string; parent?: Channel; private?: boolean }): Channel {
    const { name, parent = this.general, private: isPrivate = false } = options;
    const thread = { parent, isPrivate, archived: false, locked: false };
    const channel = this.register({ name, id: snowflake(), thread });
    if (!isPrivate) this.announce('THREAD_CREATE', () => channelPayload(channel));
    return channel;
  }

  archiveThread({ thread }: Channel, { locked = false } = {}): void {
    if (thread) Object.assign(thread, { archived: true, locked });
  }

  /** Its threads and messages go with it. */
  deleteChannel(channel: Channel): void {
    const { world, messages } = this.backend;
    for (const each of this.state.channels) if (each.thread?.parent === channel) this.deleteChannel(each);
    this.state.channels = this.state.channels.filter((each) => each !== channel);
    world.channels.delete(channel.id);
    for (const message of messages.filter(({ channel_id }) => channel_id === channel.id)) messages.delete(message);
    this.announce(channel.thread ? 'THREAD_DELETE' : 'CHANNEL_DELETE', () => channelPayload(channel));
  }

  /** The target is a role, a user, or the guild for `@everyone`. */
  overwrite(channel: Channel, target: WithId, names: { allow?: PermissionName[]; deny?: PermissionName[] }): void {
    channel.overwrites.set(target.id, { allow: bitsOf(names.allow ?? []), deny: bitsOf(names.deny ?? []) });
    this.announce('CHANNEL_UPDATE', () => channelPayload(channel));
  }

  /** Unless given a position, each role outranks those added before it. */
  addRole({ permissions = [], ...given }: RoleOptions): Role {
    const defaults = { id: snowflake(), position: this.state.roles.size - 1, managed: false, mentionable: false };
    const role = { ...defaults, ...given, permissions: bitsOf(permissions) };
    this.state.roles.set(role.id, role);
    this.announce('GUILD_ROLE_CREATE', () => ({ guild_id: this.id, role: rolePayload(role) }));
    return role;
  }

  deleteRole({ id }: WithId): void {
    this.state.roles.delete(id);
    for (const { roles } of this.state.members.values()) roles.delete(id);
    this.announce('GUILD_ROLE_DELETE', () => ({ guild_id: this.id, role_id: id }));
  }

  /** The ids of the members who have a role. */
  holdersOf({ id }: WithId): string[] {
    return [...this.state.members.values()].filter(({ roles }) => roles.has(id)).map(({ user }) => user.id);
  }

  /** Adding someone again replaces their nickname, permissions and roles. */
  addMember({
    name,
    createdAt = LONG_AGO,
    nick,
    bot,
    locale,
    permissions = [],
    roles = [],
    ...rest
  }: MemberOptions): Member {
    const { users, locales } = this.backend.world;
    const id = rest.id ?? snowflakeAt(createdAt);
    const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, '_');
    const user: User = users.get(id) ?? { id, username, global_name: name, discriminator: '0', avatar: null, bot };
    users.set(id, user);
    if (locale) locales.set(id, locale);
    if (rest.owner) this.state.ownerId = id;
    const granted = bitsOf(rest.manageServer ? [...permissions, 'ManageGuild'] : permissions);
    this.state.members.set(id, { user, nick: nick ?? null, granted, roles: new Set(roles.map((role) => role.id)) });
    return new Member(this.backend, user, this.general);
  }

  /** Without a privileged intent, the bot is not told. */
  removeMember({ id }: WithId): void {
    this.state.members.delete(id);
  }

  private register(parts: Pick<Channel, 'id' | 'name' | 'topic' | 'thread'>): Channel {
    const channel: Channel = { ...parts, kind: 'guild', guild: this.state, recipients: [], overwrites: new Map() };
    this.state.channels.push(channel);
    this.backend.world.channels.set(channel.id, channel);
    return channel;
  }

  private announce(event: string, data: () => object): void {
    if (this.state.install === 'bot') this.backend.gateway.announce(this.id, event, data);
  }
}
