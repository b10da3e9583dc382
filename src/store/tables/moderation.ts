import { z } from 'zod';
import { type Ban, ban, type Blocklist, blocklist, type ModAction, modAction } from '../../model/moderation.js';
import type { Table } from '../store.js';

/** By `banId`. Apart from the member's standing, which erasure deletes. */
export const bans: Table<Ban> = { name: 'ban', version: 1, schema: ban };

export function banId(serverId: string, userId: string): string {
  return `${serverId}:${userId}`;
}

/** By server id, the latest first. */
export const modLogs: Table<ModAction[]> = { name: 'mod-log', version: 1, schema: z.array(modAction) };

/** By user id: the servers whose bans or log may name them, so that export and erasure need no scan. */
export const modMentions: Table<string[]> = { name: 'mod-mentions', version: 1, schema: z.array(z.string()) };

/** By the id of the user who blocks. */
export const blocklists: Table<Blocklist> = { name: 'blocks', version: 1, schema: blocklist };
