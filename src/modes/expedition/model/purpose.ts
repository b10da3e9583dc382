import { z } from 'zod';
import { count } from '../../../model/fields.js';
import { type ModeFacts, SOLO } from '../../../model/mode-facts.js';
import { week } from './records.js';
import { weekEndsAt } from './weeks.js';

export const expeditionPurpose = z.object({
  type: z.literal('expedition'),
  week,
  runId: z.string(),
  step: count,
  practice: z.boolean(),
  /** Counted from 1. */
  stage: count,
  stages: count,
  /** Before the battle while it lasts, and after it once it is over. */
  lives: count,
});

export function expeditionFacts({ week }: z.infer<typeof expeditionPurpose>): ModeFacts {
  return {
    paysGains: false,
    mustEnd: true,
    private: true,
    secret: { until: weekEndsAt(week), refusal: 'expedition-is-secret', playersMayRead: true },
    hidesOutlook: true,
    reviewable: true,
    rematch: false,
    list: { name: 'expeditions', limit: 16 },
    ...SOLO,
  };
}

export const expeditionRecord = { purpose: expeditionPurpose, facts: expeditionFacts, ladder: 'expedition' } as const;
