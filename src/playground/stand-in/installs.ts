// Where the app is installed, and what follows from that for an interaction.
import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits as Permission } from 'discord.js';
import { bitsOf, channelPermissions, maySend } from './permissions.js';
import { BOT, type Channel, type Seat, type World } from './world.js';

/** Discord's `authorizing_integration_owners`: the server under 0, and the user under 1. */
export type Owners = Partial<Record<ApplicationIntegrationType, string>>;

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const ALWAYS_HELD = bitsOf(['EmbedLinks', 'AttachFiles']);
const BETWEEN_PEOPLE = ALWAYS_HELD | Permission.MentionEveryone;
const MOST_WITHOUT_MEMBERSHIP = BETWEEN_PEOPLE | Permission.UseExternalEmojis;

export function contextOf({ kind }: Channel): InteractionContextType {
  if (kind === 'guild') return InteractionContextType.Guild;
  return kind === 'botDm' ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

/** Whether the bot's own token reaches the channel at all. */
export function hasBot({ kind, guild }: Channel): boolean {
  return kind === 'botDm' || guild?.install === 'bot';
}

/** The installs that let a person use the app where they are. A command counts only the types that it lists. */
export function ownersFor(world: World, seat: Seat, types: readonly number[] = [GuildInstall, UserInstall]): Owners {
  const server = types.includes(GuildInstall) ? serverOwner(world, seat) : undefined;
  const byUser = types.includes(UserInstall) && world.installers.has(seat.user.id);
  return { ...(server && { [GuildInstall]: server }), ...(byUser && { [UserInstall]: seat.user.id }) };
}

function serverOwner(world: World, { user, channel: { kind, guild } }: Seat): string | undefined {
  if (kind === 'botDm') return world.joinedGuilds().some(({ members }) => members.has(user.id)) ? '0' : undefined;
  return guild?.install === 'none' ? undefined : guild?.id;
}

/** Discord's `app_permissions`. Only where the bot is a member does it say anything about the channel routes. */
export function appPermissions(channel: Channel): bigint {
  const { kind, guild } = channel;
  if (!guild) return kind === 'botDm' ? MOST_WITHOUT_MEMBERSHIP : BETWEEN_PEOPLE;
  const held = channelPermissions(channel, BOT.id);
  // A bot that is no member holds what `@everyone` does.
  return hasBot(channel) ? held : (held & MOST_WITHOUT_MEMBERSHIP) | ALWAYS_HELD;
}

/** On a server that has not added the app, only those who may speak and use outside apps get public answers. */
export function forcesPrivate({ user, channel }: Seat): boolean {
  if (channel.forcesPrivate) return true;
  if (channel.guild?.install !== 'none') return false;
  return !maySend(channel, user.id) || !(channelPermissions(channel, user.id) & Permission.UseExternalApps);
}
