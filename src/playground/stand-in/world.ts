import type { Locale } from 'discord.js';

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
  roles: Set<string>;
  /** Permissions that come from no role. */
  granted: bigint;
}

export interface Role {
  id: string;
  name: string;
  position: number;
  permissions: bigint;
  /** Owned by a bot or an integration, so that nobody can give it. */
  managed: boolean;
  mentionable: boolean;
}

export interface GuildState {
  id: string;
  name: string;
  ownerId: string;
  locale: `${Locale}`;
  community: boolean;
  /** The one category, which holds every channel. */
  categoryId: string;
  /** Threads included. */
  channels: Channel[];
  roles: Map<string, Role>;
  members: Map<string, Membership>;
}

export interface Channel {
  id: string;
  name: string;
  /** Missing in a DM, which has a recipient instead. */
  guild?: GuildState;
  recipient?: User;
  topic?: string;
  /** By the id of a role or a user. */
  overwrites: Map<string, { allow: bigint; deny: bigint }>;
  thread?: { parent: Channel; isPrivate: boolean; archived: boolean; locked: boolean };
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

/** What the Developer Portal sets. */
export interface ApplicationSettings {
  /** While it is set, no interaction reaches the gateway. */
  interactionsEndpointUrl: string | null;
  requiresCodeGrant: boolean;
}

export class World {
  readonly users = new Map<string, User>([[BOT.id, BOT]]);
  readonly guilds = new Map<string, GuildState>();
  readonly channels = new Map<string, Channel>();
  readonly locales = new Map<string, `${Locale}`>();
  readonly application: ApplicationSettings = { interactionsEndpointUrl: null, requiresCodeGrant: false };

  /** The language of a person's client. */
  localeOf({ id }: User): `${Locale}` {
    return this.locales.get(id) ?? 'en-GB';
  }

  dmWith(recipient: User): Channel {
    // Derived from the user's id, so that it is the same channel after a restart.
    const id = String(BigInt(recipient.id) ^ (1n << 21n));
    const channel = this.channels.get(id) ?? {
      id,
      name: BOT.username,
      recipient,
      overwrites: new Map(),
    };
    this.channels.set(id, channel);
    return channel;
  }
}
