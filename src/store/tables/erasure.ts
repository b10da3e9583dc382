import { createHash } from 'node:crypto';
import { z } from 'zod';
import { count, timestamp } from '../../model/fields.js';
import type { Table } from '../store.js';

/** Stands for a user in what outlives their erasure. It can be matched to an id that is known, but not read back. */
export function pseudonymOf(userId: string): string {
  return createHash('sha256').update(`tallgrass:${userId}`).digest('base64url').slice(0, 16);
}

const usage = z.object({ used: count, until: timestamp });
export type Usage = z.infer<typeof usage>;

/** By pseudonym: how much of each limit a user had used when they erased their data, until that limit starts afresh. */
export const carriedUsage: Table<Record<string, Usage>> = {
  name: 'carried-usage',
  version: 1,
  schema: z.record(z.string(), usage),
};

/** By pseudonym: a user's latest erasure. It is kept for good, since a backup of any age may be restored. */
export const erasures: Table<{ at: number }> = { name: 'erasure', version: 1, schema: z.object({ at: timestamp }) };

const erasureCheck = z.object({
  dueAt: timestamp,
  /** After a restore or an unfinished erasure, all of the user's data goes. Otherwise only what no index leads to. */
  erasesAll: z.boolean(),
});
export type ErasureCheck = z.infer<typeof erasureCheck>;

/** By pseudonym: erasures that a scan of the whole database has yet to check. */
export const erasureChecks: Table<ErasureCheck> = { name: 'erasure-check', version: 1, schema: erasureCheck };
