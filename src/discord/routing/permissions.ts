import {
  type APIGuild,
  type APIOverwrite,
  type APIRole,
  ChannelType,
  PermissionFlagsBits as Permission,
  PermissionsBitField,
} from 'discord.js';
import type { PostingPermission } from '../../model/place.js';

/** Answers to interactions need none of these. They are for what the bot does unasked. */
export const WANTED_PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ManageRoles',
] as const;
export type WantedPermission = (typeof WANTED_PERMISSIONS)[number];

const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export function isThread({ type }: { type: ChannelType }): boolean {
  return THREADS.includes(type);
}

/** A member, with what their rank and permissions are worked out from. */
export interface RoleHolder {
  userId: string;
  roleIds: string[];
  server: Pick<APIGuild, 'id' | 'owner_id' | 'roles'>;
}

/** What a message with an embed and a picture needs, and `held` does not have. */
export function lackingToPost(held: bigint, inThread: boolean): PostingPermission[] {
  const needed = [
    'ViewChannel',
    inThread ? 'SendMessagesInThreads' : 'SendMessages',
    'EmbedLinks',
    'AttachFiles',
  ] as const;
  return needed.filter((name) => !new PermissionsBitField(held).has(name));
}

export function allowsText(lacking: readonly PostingPermission[]): boolean {
  return lacking.every((name) => name === 'EmbedLinks' || name === 'AttachFiles');
}

/** `@everyone` has the server's id. */
export function rolesOf({ server, roleIds }: RoleHolder): APIRole[] {
  return server.roles.filter(({ id }) => id === server.id || roleIds.includes(id));
}

/** A member's permissions: on the server, or in a channel that has these overwrites. */
export function permissionsOf(holder: RoleHolder, overwrites: APIOverwrite[] = []): bigint {
  const { userId, roleIds, server } = holder;
  const union = (sets: string[]): bigint => sets.reduce((bits, set) => bits | BigInt(set), 0n);
  const base = union(rolesOf(holder).map(({ permissions }) => permissions));
  if (userId === server.owner_id || base & Permission.Administrator) return PermissionsBitField.All;
  return [[server.id], roleIds, [userId]].reduce((held, ids) => {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    return (held & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow));
  }, base);
}
