import { type Ban, ban } from '../../model/moderation.js';
import type { Table } from '../store.js';

/** By `banId`. Apart from the member's standing, which erasure deletes. */
export const bans: Table<Ban> = { name: 'ban', version: 1, schema: ban };

export function banId(serverId: string, userId: string): string {
  return `${serverId}:${userId}`;
}
