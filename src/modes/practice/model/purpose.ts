import { z } from 'zod';
import { dealtTeams } from '../../../model/dealt.js';
import { type ModeFacts, SOLO } from '../../../model/mode-facts.js';

export const practicePurpose = dealtTeams.extend({ type: z.literal('practice') });
export type PracticePurpose = z.infer<typeof practicePurpose>;

export function practiceFacts({ dealt }: PracticePurpose): ModeFacts {
  return {
    paysGains: !dealt,
    dealt,
    mustEnd: true,
    private: false,
    reviewable: true,
    rematch: true,
    ...SOLO,
  };
}

export const practiceRecord = { purpose: practicePurpose, facts: practiceFacts } as const;
