import { z } from 'zod';
import { dealtTeams } from '../../../model/dealt.js';
import { timestamp } from '../../../model/fields.js';
import type { ModeFacts } from '../../../model/mode-facts.js';

export const challengePurpose = dealtTeams.extend({
  type: z.literal('challenge'),
  ranked: z.boolean(),
  /** As in the challenge's terms, for a rematch. */
  formatChosen: z.boolean().optional(),
});
export type ChallengePurpose = z.infer<typeof challengePurpose>;

/** The challenges that a user was lately sent and has not accepted. A sender is known only by a short hash. */
export const unanswered = z.array(z.object({ tag: z.string(), until: timestamp }));
export type Unanswered = z.infer<typeof unanswered>;

export function challengeFacts({ ranked, dealt }: ChallengePurpose): ModeFacts {
  return {
    paysGains: !ranked && !dealt,
    countsInRecord: true,
    ranked,
    clock: 'at-once',
    blocksOthers: true,
    mustEnd: true,
    private: false,
    reviewable: true,
    rematch: true,
  };
}
