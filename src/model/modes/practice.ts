import { z } from 'zod';
import { dealtTeams } from './dealt.js';
import type { ModeFacts } from './facts.js';

export const practicePurpose = dealtTeams.extend({ type: z.literal('practice') });
export type PracticePurpose = z.infer<typeof practicePurpose>;

export function practiceFacts({ dealt }: PracticePurpose): ModeFacts {
  return {
    paysGains: !dealt,
    countsInRecord: false,
    ranked: false,
    clock: 'never',
    blocksOthers: false,
    mustEnd: true,
    private: false,
    reviewable: true,
    rematch: true,
  };
}
