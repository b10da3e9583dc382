import { z } from 'zod';
import { count, instant } from './fields.js';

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

export const standing = z.object({
  name: z.string(),
  pokemon: rating.optional(),
  risk: rating.optional(),
  /** The score under which each board lists this member, which is needed to take them off it. */
  listed: z.record(z.string(), z.array(z.number())),
});

export type Standing = z.infer<typeof standing>;

export const GAMES_TO_SETTLE = 5;

export const OPPONENTS_TO_SETTLE = 3;

/** OpenSkill's mean, on a scale that starts at 1000. */
export function points({ mu }: Rating): number {
  return Math.round(mu * 40);
}

export function isProvisional({ games, opponents }: Rating): boolean {
  return games < GAMES_TO_SETTLE || opponents < OPPONENTS_TO_SETTLE;
}
