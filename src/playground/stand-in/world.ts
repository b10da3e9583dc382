import { PermissionFlagsBits as Permission } from 'discord.js';

export interface User {
  id: string;
  username: string;
  global_name: string | null;
  discriminator: string;
  avatar: null;
  bot?: boolean;
}

export interface Membership {
  user: User;
  nick: string | null;
  manageServer: boolean;
}

export interface GuildState {
  id: string;
  name: string;
  channels: Channel[];
  members: Map<string, Membership>;
}

export interface Channel {
  id: string;
  name: string;
  /** Missing in a DM, which has a recipient instead. */
  guild?: GuildState;
  recipient?: User;
  botPermissions: bigint;
}

/** A person, and the channel they are looking at. */
export interface Seat {
  user: User;
  channel: Channel;
}

export const BOT: User = {
  id: '1100000000000000001',
  username: 'Tallgrass',
  global_name: null,
  discriminator: '0',
  avatar: null,
  bot: true,
};

export const EVERYDAY_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.ReadMessageHistory |
  Permission.UseApplicationCommands;

export function permissionsOf(member: Membership | undefined): bigint {
  return member?.manageServer ? EVERYDAY_PERMISSIONS | Permission.ManageGuild : EVERYDAY_PERMISSIONS;
}

export class World {
  readonly users = new Map<string, User>([[BOT.id, BOT]]);
  readonly guilds = new Map<string, GuildState>();
  readonly channels = new Map<string, Channel>();

  dmWith(recipient: User): Channel {
    // Derived from the user's id, so that it is the same channel after a restart.
    const id = String(BigInt(recipient.id) ^ (1n << 21n));
    const channel = this.channels.get(id) ?? {
      id,
      name: BOT.username,
      recipient,
      botPermissions: EVERYDAY_PERMISSIONS,
    };
    this.channels.set(id, channel);
    return channel;
  }
}
