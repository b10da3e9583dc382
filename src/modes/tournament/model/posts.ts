import { z } from 'zod';
import { count, side } from '../../../model/fields.js';

const tournamentId = z.string();

/** What a server's tournaments put in the outbox. */
export const tournamentPost = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['announce', 'redraw', 'prize', 'end']), tournamentId }),
  z.object({ kind: z.literal('round'), tournamentId, round: count }),
  z.object({ kind: z.literal('redraw-round'), tournamentId, round: count, messageId: z.string() }),
  z.object({ kind: z.enum(['battle', 'result']), tournamentId, gameId: z.string() }),
  z.object({ kind: z.literal('clock-started'), tournamentId, gameId: z.string(), side }),
  // Added by the member's erasure, and the one item that names somebody: the role cannot be taken back without the id.
  z.object({ kind: z.literal('take-back-prize'), roleId: z.string(), userId: z.string() }),
]);

export type TournamentPost = z.infer<typeof tournamentPost>;
/** Every kind that belongs to one tournament. */
export type EventPost = Extract<TournamentPost, { tournamentId: string }>;
