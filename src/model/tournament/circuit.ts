import { z } from 'zod';
import { count, instant } from '../fields.js';
import { seat } from '../seat.js';
import { TOURNAMENT_FORMATS } from './draw.js';
import { plan, type Tournament, tournament } from './tournament.js';

export const HISTORY_KEPT = 15;
export const PRIZE_ROLES_KEPT = 10;

/** Something to send that no click is behind. It is stored in the commit that calls for it, until it has been sent. */
const errand = z.object({
  serial: count,
  tournamentId: z.string(),
  task: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['announce', 'redraw', 'prize', 'end']) }),
    z.object({ kind: z.literal('round'), round: count }),
    z.object({ kind: z.literal('battle'), gameId: z.string() }),
  ]),
  tries: count,
  /** When its post first left for Discord, where it may have arrived. */
  postedAt: instant.optional(),
});

const pastTournament = z.object({
  name: z.string(),
  format: z.enum(TOURNAMENT_FORMATS),
  size: count,
  endedAt: instant,
  champion: seat.optional(),
});

/** All that a server keeps of its tournaments. It is one record, so that no part can be out of step with another. */
export const circuit = z.object({
  serverId: z.string(),
  latest: tournament.optional(),
  /** The one before, for as long as it has errands. */
  previous: tournament.optional(),
  weekly: z.object({ plan, opensAt: instant, emptyWeeks: count }).optional(),
  /** Newest first. */
  history: z.array(pastTournament).max(HISTORY_KEPT),
  /** Whom each prize role was last given to. */
  holders: z.array(z.object({ roleId: z.string(), userId: z.string() })).max(PRIZE_ROLES_KEPT),
  errands: z.array(errand),
  nextSerial: count,
  /** Meanwhile a process is sending an errand, or waiting to try it again, and no other may. */
  lease: z.object({ from: instant, until: instant }).optional(),
});

export type Circuit = z.infer<typeof circuit>;
export type Errand = z.infer<typeof errand>;
export type PastTournament = z.infer<typeof pastTournament>;

export function tournamentsIn({ latest, previous }: Circuit): Tournament[] {
  return [latest, previous].filter((each) => each !== undefined);
}
