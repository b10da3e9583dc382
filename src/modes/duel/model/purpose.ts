import { z } from 'zod';
import { count, pairOf } from '../../../model/fields.js';
import { type ModeFacts, PLAYED_DUELS } from '../../../model/mode-facts.js';

export const duelPurpose = z.object({
  type: z.literal('duel'),
  ranked: z.boolean(),
  budget: z.int(),
  /** Each side's wins over a run of rematches, this one included. */
  score: pairOf(count),
  isRematch: z.boolean(),
  playedAt: z.number(),
});
export type DuelPurpose = z.infer<typeof duelPurpose>;

export function duelFacts({ ranked, budget, playedAt }: DuelPurpose): ModeFacts {
  return {
    paysGains: false,
    countsInRecord: true,
    ranked,
    budget,
    playedAt,
    clock: 'never',
    blocksOthers: false,
    mustEnd: false,
    private: false,
    // No turn holds a choice to review, and its Rematch opens a picker. Its view brings both buttons.
    reviewable: false,
    rematch: false,
    list: PLAYED_DUELS,
  };
}

export const duelRecord = { purpose: duelPurpose, facts: duelFacts } as const;
