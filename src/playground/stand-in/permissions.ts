import { PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';
import type { Channel, GuildState, Role } from './world.js';

export type PermissionName = keyof typeof Permission;

export function bitsOf(names: readonly PermissionName[]): bigint {
  return names.reduce((bits, name) => bits | Permission[name], 0n);
}

/** What `@everyone` may do on a new server. */
export const EVERYDAY_PERMISSIONS = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
  'UseExternalApps',
]);

/** `@everyone` and the member's own. */
function rolesOf(guild: GuildState, userId: string): Role[] {
  return [guild.id, ...(guild.members.get(userId)?.roles ?? [])].flatMap((id) => guild.roles.get(id) ?? []);
}

export function highestPosition(guild: GuildState, userId: string): number {
  return Math.max(...rolesOf(guild, userId).map(({ position }) => position));
}

export function guildPermissions(guild: GuildState, userId: string): bigint {
  const granted = guild.members.get(userId)?.granted ?? 0n;
  const held = rolesOf(guild, userId).reduce((bits, role) => bits | role.permissions, granted);
  return userId === guild.ownerId || held & Permission.Administrator ? PermissionsBitField.All : held;
}

/** Overwrites apply in Discord's order: `@everyone`, the roles together, then the member. A thread has its parent's. */
export function channelPermissions({ guild, overwrites, thread }: Channel, userId: string): bigint {
  if (!guild) return EVERYDAY_PERMISSIONS;
  if (thread) return channelPermissions(thread.parent, userId);
  let held = guildPermissions(guild, userId);
  if (held & Permission.Administrator) return held;
  for (const ids of [[guild.id], [...(guild.members.get(userId)?.roles ?? [])], [userId]]) {
    const layer = ids.flatMap((id) => overwrites.get(id) ?? []);
    for (const { deny } of layer) held &= ~deny;
    for (const { allow } of layer) held |= allow;
  }
  return held;
}

export function toSendIn({ thread }: Channel): bigint {
  return thread ? Permission.SendMessagesInThreads : Permission.SendMessages;
}

export function maySend(channel: Channel, userId: string): boolean {
  return (channelPermissions(channel, userId) & toSendIn(channel)) !== 0n;
}
