import { ChannelType } from 'discord.js';
import { Unsendable } from './refusal.js';
import {
  BOT,
  type Channel,
  EVERYDAY_PERMISSIONS,
  type GuildState,
  type Membership,
  permissionsOf,
  type Seat,
  type User,
  type World,
} from './world.js';

const JOINED_AT = '2024-01-01T00:00:00.000000+00:00';

export const APPLICATION = {
  id: BOT.id,
  name: BOT.username,
  description: '',
  icon: null,
  bot: BOT,
  bot_public: true,
  bot_require_code_grant: false,
  flags: 0,
};

export function memberPayload(member: Membership): object {
  const permissions = String(permissionsOf(member));
  return { nick: member.nick, roles: [], joined_at: JOINED_AT, avatar: null, flags: 0, pending: false, permissions };
}

export function channelPayload({ id, name, guild, recipient }: Channel): object {
  if (!guild) return { id, type: ChannelType.DM, recipients: [recipient] };
  return { id, type: ChannelType.GuildText, name, guild_id: guild.id, position: 0, permission_overwrites: [] };
}

/** Without privileged intents, the only member a bot is told of is itself. */
export function guildPayload({ id, name, channels, members }: GuildState): object {
  const permissions = String(EVERYDAY_PERMISSIONS);
  return {
    id,
    name,
    unavailable: false,
    joined_at: JOINED_AT,
    member_count: members.size,
    preferred_locale: 'en-GB',
    features: [],
    emojis: [],
    stickers: [],
    threads: [],
    roles: [{ id, name: '@everyone', permissions, position: 0, flags: 0, colors: { primary_color: 0 } }],
    channels: channels.map(channelPayload),
    members: [{ ...memberPayload({ user: BOT, nick: null, manageServer: false }), user: BOT }],
  };
}

/** The users and channels that an interaction names, which Discord sends along in full. */
export class Resolved {
  private users?: Record<string, User>;
  private members?: Record<string, object>;
  private channels?: Record<string, object>;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  addUser(id: string): void {
    const user = this.world.users.get(id);
    if (!user) throw new Unsendable('That is not a valid user.');
    (this.users ??= {})[id] = user;
    const member = this.seat.channel.guild?.members.get(id);
    if (member) (this.members ??= {})[id] = memberPayload(member);
  }

  addChannel(id: string, types?: number[]): void {
    const channel = this.seat.channel.guild?.channels.find((each) => each.id === id);
    if (!channel || (types?.length && !types.includes(ChannelType.GuildText))) {
      throw new Unsendable('That is not a valid channel.');
    }
    (this.channels ??= {})[id] = { ...channelPayload(channel), permissions: String(EVERYDAY_PERMISSIONS) };
  }

  toJSON(): object | undefined {
    const { users, members, channels } = this;
    return (users ?? channels) && { users, members, channels };
  }
}
