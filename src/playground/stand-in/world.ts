import type { ApplicationIntegrationType, Locale } from 'discord.js';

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

/** What a server has added: the bot with its commands, the commands alone, or nothing. */
export type GuildInstall = 'bot' | 'commands' | 'none';

export interface GuildState {
  id: string;
  install: GuildInstall;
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
  /** A `dm` is between two people, without the bot. */
  kind: 'guild' | 'botDm' | 'dm' | 'groupDm';
  guild?: GuildState;
  /** The people in any kind of DM. */
  recipients: User[];
  topic?: string;
  /** By the id of a role or a user. */
  overwrites: Map<string, { allow: bigint; deny: bigint }>;
  thread?: { parent: Channel; isPrivate: boolean; archived: boolean; locked: boolean };
  /** Every answer here is private, for a reason that no payload shows. */
  forcesPrivate?: boolean;
  /** What the server's AutoMod keeps out of this channel. */
  blockedWords?: RegExp;
}

/** A person, and the channel they are looking at. */
export interface Seat {
  user: User;
  channel: Channel;
}

export function isIn({ guild, recipients }: Channel, userId: string): boolean {
  return guild ? guild.members.has(userId) : recipients.some(({ id }) => id === userId);
}

export const BOT: User = {
  id: '1100000000000000001',
  username: 'Tallgrass',
  global_name: null,
  discriminator: '0',
  avatar: null,
  bot: true,
};

interface InstallSettings {
  /** What the profile's Add App button asks for. */
  oauth2_install_params?: { scopes: string[]; permissions: string };
}

/** What the Developer Portal sets. */
export interface ApplicationSettings {
  /** While it is set, no interaction reaches the gateway. */
  interactionsEndpointUrl: string | null;
  requiresCodeGrant: boolean;
  /** Discord's `integration_types_config`. Its keys are the ways in which the app may be installed. */
  integrationTypes: Partial<Record<ApplicationIntegrationType, InstallSettings>>;
}

/** A new application allows both kinds of install, and neither adds the bot. */
function newApplication(): ApplicationSettings {
  const commandsAlone = (): InstallSettings => ({
    oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' },
  });
  const integrationTypes = { 0: commandsAlone(), 1: commandsAlone() };
  return { interactionsEndpointUrl: null, requiresCodeGrant: false, integrationTypes };
}

export class World {
  readonly users = new Map<string, User>([[BOT.id, BOT]]);
  readonly guilds = new Map<string, GuildState>();
  readonly channels = new Map<string, Channel>();
  readonly locales = new Map<string, `${Locale}`>();
  /** The ids of the people who have added the app to their own account. */
  readonly installers = new Set<string>();
  readonly application = newApplication();
  /** How far Discord's clock has been moved on. */
  skippedMs = 0;

  now(): number {
    return Date.now() + this.skippedMs;
  }

  /** The servers that the bot is a member of. */
  joinedGuilds(): GuildState[] {
    return [...this.guilds.values()].filter(({ install }) => install === 'bot');
  }

  /** The language of a person's client. */
  localeOf({ id }: User): `${Locale}` {
    return this.locales.get(id) ?? 'en-GB';
  }

  /** A DM's id is derived from its people's, so that it is the same channel after a restart. */
  dmBetween(one: User, other: User): Channel {
    const id = String(BigInt(one.id) + BigInt(other.id));
    return this.openDm({ id, kind: 'dm', name: other.global_name ?? other.username, recipients: [one, other] });
  }

  dmWith(recipient: User): Channel {
    const id = String(BigInt(recipient.id) ^ (1n << 21n));
    return this.openDm({ id, kind: 'botDm', name: BOT.username, recipients: [recipient] });
  }

  openDm(parts: Pick<Channel, 'id' | 'kind' | 'name' | 'recipients'>): Channel {
    const channel = this.channels.get(parts.id) ?? { ...parts, overwrites: new Map() };
    this.channels.set(channel.id, channel);
    return channel;
  }
}
