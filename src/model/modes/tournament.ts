import { z } from 'zod';
import { count, side } from '../fields.js';
import type { ModeFacts } from './facts.js';

export const tournamentPurpose = z.object({
  type: z.literal('tournament'),
  tournamentId: z.string(),
  name: z.string(),
  /** Counted from 1. */
  round: count,
  /** In a knockout, the higher seed. */
  drawGoesTo: side.optional(),
  dealt: z.boolean(),
  againstComputer: z.boolean(),
  /** Both sides have moved. */
  underWay: z.boolean(),
  /** It was awarded when its round ran out. */
  walkover: z.boolean().optional(),
});
export type TournamentPurpose = z.infer<typeof tournamentPurpose>;

export function tournamentFacts({ underWay, againstComputer }: TournamentPurpose): ModeFacts {
  return {
    paysGains: false,
    countsInRecord: underWay && !againstComputer,
    ranked: false,
    clock: 'after-first-turn',
    // In a slow league a battle may wait days for its first move.
    blocksOthers: underWay,
    mustEnd: true,
    private: false,
    reviewable: true,
    rematch: false,
  };
}
