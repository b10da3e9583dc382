import { PermissionFlagsBits } from 'discord.js';
import { appPermissions } from './installs.js';
import type { Message } from './message.js';
import type { AllowedMentions } from './message-rules.js';
import { type Channel, isIn, type User } from './world.js';

type Mentions = Pick<Message, 'mentions' | 'mention_roles' | 'mention_everyone'>;

export function findMentions(content: string, allowed: AllowedMentions, users: Map<string, User>): Mentions {
  const permitted = (kind: 'users' | 'roles', pattern: RegExp): string[] => {
    const named = new Set(Array.from(content.matchAll(pattern), ([, id = '']) => id));
    return [...named].filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  };
  return {
    mentions: permitted('users', /<@!?(\d+)>/g).flatMap((id) => users.get(id) ?? []),
    mention_roles: permitted('roles', /<@&(\d+)>/g),
    mention_everyone: Boolean(allowed.parse?.includes('everyone')) && /@(everyone|here)/.test(content),
  };
}

/** Mentioning everyone, or a role that is not mentionable, takes a permission. */
export function pingsOf({ mentions, mention_roles, mention_everyone }: Mentions, channel?: Channel): string[] {
  const mayPingAll = channel && appPermissions(channel) & PermissionFlagsBits.MentionEveryone;
  const users = mentions.filter(({ id }) => channel && isIn(channel, id));
  const roles = mention_roles.filter((id) => mayPingAll || channel?.guild?.roles.get(id)?.mentionable);
  const everyone = mention_everyone && mayPingAll ? ['everyone'] : [];
  return [...users.map(({ id }) => id), ...roles.map((id) => `&${id}`), ...everyone];
}
