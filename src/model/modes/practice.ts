import { z } from 'zod';
import type { ModeFacts } from './facts.js';

export const practicePurpose = z.object({ type: z.literal('practice') });
export type PracticePurpose = z.infer<typeof practicePurpose>;

export function practiceFacts(): ModeFacts {
  return {
    paysGains: true,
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
