import { z } from 'zod';
import { count, side } from '../../../model/fields.js';
import type { ModeFacts } from '../../../model/mode-facts.js';

export const TOURNAMENT_PLAYS = ['turns', 'sealed'] as const;

export const tournamentPurpose = z.object({
  type: z.literal('tournament'),
  tournamentId: z.string(),
  name: z.string(),
  /** Counted from 1. */
  round: count,
  onDraw: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('shared') }),
    /** In a knockout, the higher seed goes through. */
    z.object({ kind: z.literal('through'), side }),
  ]),
  play: z.enum(TOURNAMENT_PLAYS),
  dealt: z.boolean(),
  againstComputer: z.boolean(),
  /** Both sides have moved. */
  underWay: z.boolean(),
  /** It is `play` unless the tournament itself has ended the battle. */
  decidedBy: z.enum(['play', 'deadline', 'disqualification', 'cancellation']),
});
export type TournamentPurpose = z.infer<typeof tournamentPurpose>;

export function tournamentFacts({ play, underWay, againstComputer, dealt }: TournamentPurpose): ModeFacts {
  return {
    paysGains: false,
    countsInRecord: underWay && !againstComputer,
    ranked: false,
    dealt,
    clock: 'after-first-turn',
    // In a slow league a battle may wait days for its first move.
    blocksOthers: underWay,
    mustEnd: true,
    private: false,
    // No turn of a sealed battle holds a choice to review. Its view brings Replay.
    reviewable: play === 'turns',
    rematch: false,
  };
}

export const tournamentRecord = { purpose: tournamentPurpose, facts: tournamentFacts } as const;
