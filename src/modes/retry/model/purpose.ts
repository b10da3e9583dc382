import { z } from 'zod';
import { count, letters } from '../../../model/fields.js';
import { type ModeFacts, SOLO } from '../../../model/mode-facts.js';

export const retryPurpose = z.object({
  type: z.literal('retry'),
  /** The id of the battle that is being retried. Format 2 did not keep it. */
  of: z.string().optional(),
  fromTurn: count,
  /** The player's choices from that turn to a win, if the review found them. */
  line: letters.optional(),
});
export type RetryPurpose = z.infer<typeof retryPurpose>;

export function retryFacts({ line }: z.infer<typeof retryPurpose>): ModeFacts {
  return {
    paysGains: false,
    mustEnd: true,
    private: false,
    // A winning line is better advice, and the two would disagree.
    hidesOutlook: line !== undefined,
    reviewable: true,
    isRerun: true,
    rematch: true,
    ...SOLO,
  };
}

export const retryRecord = { purpose: retryPurpose, facts: retryFacts } as const;
