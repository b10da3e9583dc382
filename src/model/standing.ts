import { z } from 'zod';
import { count, timestamp } from './fields.js';

const meeting = z.object({
  /** An opponent is known only by a short hash. */
  tag: z.string(),
  /** Wins less losses. */
  lead: z.int(),
  counted: z.boolean(),
  at: timestamp,
  /** Wins and draws against them while they had played nobody else. */
  unproven: count.optional(),
});

const rating = z.object({
  mu: z.number(),
  sigma: z.number(),
  /** Games that counted. */
  games: count,
  /** Different opponents met in them. */
  opponents: count,
  /** How many of each were wins or draws against accounts that had played nobody else. */
  unproven: z.object({ games: count, opponents: count }).optional(),
  /** The most recent opponents. */
  meetings: z.array(meeting),
  /** How often its ladder had been reset when it began. One more reset makes it void. */
  resets: count.optional(),
});

export type Meeting = z.infer<typeof meeting>;
export type Rating = z.infer<typeof rating>;

const bySeason = z.record(z.string(), rating).optional();

export const standing = z.object({
  name: z.string(),
  pokemon: rating.optional(),
  risk: rating.optional(),
  seasons: z.object({ pokemon: bySeason, risk: bySeason }).optional(),
  /** Taken off the ladders until they next play on this server. */
  hidden: z.literal(true).optional(),
  /** Unlisted until then. */
  bannedUntil: z.union([timestamp, z.literal('forever')]).optional(),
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

/** Unproven games settle nothing. Nor may they be most of the games, or five thrown ones would license any number. */
export function isProvisional({ games, opponents, unproven = { games: 0, opponents: 0 } }: Rating): boolean {
  return (
    games - unproven.games < Math.max(GAMES_TO_SETTLE, unproven.games) ||
    opponents - unproven.opponents < OPPONENTS_TO_SETTLE
  );
}

export function isUnlistedByBan({ bannedUntil = 0 }: Standing, now: number): boolean {
  return bannedUntil === 'forever' || now < bannedUntil;
}

export const RATED_LADDERS = ['pokemon', 'risk'] as const;
export type RatedLadder = (typeof RATED_LADDERS)[number];
