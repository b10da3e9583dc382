import { z } from 'zod';
import type { Table } from '../store.js';
import { count, instant } from './parts.js';

const serverSettings = z.object({
  /** Empty allows every channel. */
  channels: z.array(z.string()),
  turnSeconds: z.int().optional(),
});

export type ServerSettings = z.infer<typeof serverSettings>;

/** By server id. */
export const servers: Table<ServerSettings> = { name: 'server', version: 1, schema: serverSettings };

const rating = z.object({
  mu: z.number(),
  sigma: z.number(),
  /** Games that counted. */
  games: count,
  /** Different opponents met in them. */
  opponents: count,
  /** Wins less losses against each recent opponent, who is known only by a short hash. */
  meetings: z.array(z.object({ tag: z.string(), lead: z.int(), counted: z.boolean(), at: instant })),
});

export type Rating = z.infer<typeof rating>;

const standing = z.object({
  name: z.string(),
  pokemon: rating.optional(),
  risk: rating.optional(),
  /** The score under which each board lists this member, which is needed to take them off it. */
  listed: z.record(z.string(), z.array(z.number())),
});

export type Standing = z.infer<typeof standing>;

/** By `<server id>:<user id>`. */
export const standings: Table<Standing> = { name: 'standing', version: 1, schema: standing };
