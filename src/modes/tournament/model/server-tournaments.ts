import { z } from 'zod';
import { count, timestamp } from '../../../model/fields.js';
import { seat } from '../../../model/seat.js';
import { TOURNAMENT_FORMATS } from './draw.js';
import { tournamentPost } from './posts.js';
import { plan, tournament, type Tournament } from './tournament.js';

export const HISTORY_KEPT = 15;
export const PRIZE_ROLES_KEPT = 10;

const pastTournament = z.object({
  name: z.string(),
  format: z.enum(TOURNAMENT_FORMATS),
  size: count,
  endedAt: timestamp,
  champion: seat.optional(),
});

/** All that a server keeps of its tournaments. It is one record, so that no part can be out of step with another. */
export const serverTournaments = z.object({
  serverId: z.string(),
  latest: tournament.optional(),
  /** The one before, while the outbox holds something about it. */
  previous: tournament.optional(),
  /** `anchor` is one of its starts, whose weekday and local time the others keep. */
  weekly: z.object({ plan, anchor: timestamp, opensAt: timestamp, emptyWeeks: count }).optional(),
  /** Newest first. */
  history: z.array(pastTournament).max(HISTORY_KEPT),
  /** Whom each prize role was last given to. */
  holders: z.array(z.object({ roleId: z.string(), userId: z.string() })).max(PRIZE_ROLES_KEPT),
  /** What format 2 kept here to be sent. It moves to the outbox when the record is next loaded. */
  unsent: z.array(z.object({ key: z.string(), subject: tournamentPost, postedAt: timestamp.optional() })).optional(),
});

export type ServerTournaments = z.infer<typeof serverTournaments>;
export type PastTournament = z.infer<typeof pastTournament>;

export function tournamentsIn({ latest, previous }: ServerTournaments): Tournament[] {
  return [latest, previous].filter((each) => each !== undefined);
}
