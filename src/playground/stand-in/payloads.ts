import { ChannelType, GuildFeature, OverwriteType } from 'discord.js';
import { appPermissions, hasBot } from './installs.js';
import { channelPermissions } from './permissions.js';
import { Unsendable } from './refusal.js';
import {
  BOT,
  type Channel,
  type GuildState,
  type Membership,
  type Role,
  type Seat,
  type User,
  type World,
} from './world.js';

const JOINED_AT = '2024-01-01T00:00:00.000000+00:00';

export function applicationPayload({ application, installers }: World): object {
  return {
    id: BOT.id,
    name: BOT.username,
    description: '',
    icon: null,
    bot: BOT,
    bot_public: true,
    bot_require_code_grant: application.requiresCodeGrant,
    interactions_endpoint_url: application.interactionsEndpointUrl,
    integration_types_config: application.integrationTypes,
    approximate_user_install_count: installers.size,
    flags: 0,
  };
}

/** In an interaction, a member comes with their permissions in its channel. */
export function memberPayload({ user, nick, roles }: Membership, channel?: Channel): object {
  const permissions = channel && String(channelPermissions(channel, user.id));
  return { nick, roles: [...roles], joined_at: JOINED_AT, avatar: null, flags: 0, pending: false, permissions };
}

export function rolePayload(role: Role): object {
  return { ...role, permissions: String(role.permissions), hoist: false, flags: 0, colors: { primary_color: 0 } };
}

function typeOf({ kind, thread }: Channel): ChannelType {
  if (thread) return thread.isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread;
  if (kind === 'guild') return ChannelType.GuildText;
  return kind === 'groupDm' ? ChannelType.GroupDM : ChannelType.DM;
}

/** `parent_id` is a thread's channel, and any other channel's category. */
export function channelPayload(channel: Channel): object {
  const { id, name, kind, guild, recipients, thread, topic, overwrites } = channel;
  const type = typeOf(channel);
  if (kind === 'groupDm') return { id, type, name, icon: null, owner_id: recipients[0]?.id };
  if (!guild) return { id, type, recipients: kind === 'botDm' ? recipients : undefined };
  const common = { id, type, name, guild_id: guild.id };
  if (thread) {
    const { parent, archived, locked } = thread;
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: JOINED_AT };
    return { ...common, parent_id: parent.id, thread_metadata };
  }
  const permission_overwrites = Array.from(overwrites, ([target, { allow, deny }]) => ({
    id: target,
    type: guild.roles.has(target) ? OverwriteType.Role : OverwriteType.Member,
    allow: String(allow),
    deny: String(deny),
  }));
  return { parent_id: guild.categoryId, topic, position: 0, permission_overwrites, ...common };
}

/** A server's list of channels leaves out its threads. */
export function channelsPayload({ id, categoryId, channels }: GuildState): object[] {
  const category = { id: categoryId, type: ChannelType.GuildCategory, name: 'Text channels', guild_id: id };
  return [category, ...channels.filter(({ thread }) => !thread).map(channelPayload)];
}

export function featuresOf({ community }: GuildState): GuildFeature[] {
  return community ? [GuildFeature.Community] : [];
}

export function guildDetails(guild: GuildState): object {
  const { id, name, ownerId: owner_id, locale: preferred_locale } = guild;
  const roles = Array.from(guild.roles.values(), rolePayload);
  return { id, name, owner_id, preferred_locale, features: featuresOf(guild), roles, emojis: [], stickers: [] };
}

/** Without privileged intents, the only member a bot is told of is itself. */
export function guildPayload(guild: GuildState): object {
  const { channels, members } = guild;
  return {
    ...guildDetails(guild),
    unavailable: false,
    joined_at: JOINED_AT,
    member_count: members.size,
    channels: channelsPayload(guild),
    threads: channels.filter(({ thread }) => thread && !thread.isPrivate && !thread.archived).map(channelPayload),
    members: [{ ...memberPayload(members.get(BOT.id)!), user: BOT }],
  };
}

/** The users, channels and roles that an interaction names, which Discord sends along in full. */
export class Resolved {
  private users?: Record<string, User>;
  private members?: Record<string, object>;
  private channels?: Record<string, object>;
  private roles?: Record<string, object>;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  addUser(id: string): void {
    const user = this.world.users.get(id);
    if (!user) throw new Unsendable('That is not a valid user.');
    (this.users ??= {})[id] = user;
    const member = this.seat.channel.guild?.members.get(id);
    if (member) (this.members ??= {})[id] = memberPayload(member, this.seat.channel);
  }

  addChannel(id: string, types?: number[]): void {
    const channel = this.seat.channel.guild?.channels.find((each) => each.id === id);
    if (!channel || (types?.length && !types.includes(typeOf(channel)))) {
      throw new Unsendable('That is not a valid channel.');
    }
    const permissions = String(channelPermissions(channel, this.seat.user.id));
    const app_permissions = hasBot(channel) ? String(appPermissions(channel)) : undefined;
    (this.channels ??= {})[id] = { ...channelPayload(channel), permissions, app_permissions };
  }

  addRole(id: string): void {
    const role = this.seat.channel.guild?.roles.get(id);
    if (!role) throw new Unsendable('That is not a valid role.');
    (this.roles ??= {})[id] = rolePayload(role);
  }

  toJSON(): object | undefined {
    const { users, members, channels, roles } = this;
    return (users ?? channels ?? roles) && { users, members, channels, roles };
  }
}
