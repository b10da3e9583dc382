import { z } from 'zod';
import { dealtTeams } from '../../../model/dealt.js';
import type { ModeFacts } from '../../../model/mode-facts.js';

export const challengePurpose = dealtTeams.extend({
  type: z.literal('challenge'),
  ranked: z.boolean(),
  /** As in the challenge's terms, for a rematch. */
  formatChosen: z.boolean().optional(),
});
export type ChallengePurpose = z.infer<typeof challengePurpose>;

export function challengeFacts({ ranked, dealt }: ChallengePurpose): ModeFacts {
  return {
    paysGains: !ranked && !dealt,
    countsInRecord: true,
    ranked,
    dealt,
    clock: 'at-once',
    blocksOthers: true,
    mustEnd: true,
    private: false,
    reviewable: true,
    rematch: true,
  };
}

export const challengeRecord = { purpose: challengePurpose, facts: challengeFacts } as const;
