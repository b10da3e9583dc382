import { z } from 'zod';
import type { ModeFacts } from './facts.js';

export const challengePurpose = z.object({ type: z.literal('challenge'), ranked: z.boolean() });
export type ChallengePurpose = z.infer<typeof challengePurpose>;

export function challengeFacts({ ranked }: ChallengePurpose): ModeFacts {
  return {
    paysGains: !ranked,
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
