import {
  type APIInteractionDataResolvedGuildMember,
  type ChatInputCommandInteraction,
  GuildMember,
  type User,
} from 'discord.js';
import type { Member } from '../../model/seat.js';

/** Someone whom a command names. */
export type Target = Member & { bot: boolean };

/** A user under the name that this server sees. */
export function memberOf(
  user: User,
  member: GuildMember | Pick<APIInteractionDataResolvedGuildMember, 'nick'> | null,
): Member {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return { id: user.id, name: nickname ?? user.displayName };
}

export function memberOption(options: ChatInputCommandInteraction['options'], name: string): Target | undefined {
  const user = options.getUser(name);
  return user ? { ...memberOf(user, options.getMember(name)), bot: user.bot } : undefined;
}
