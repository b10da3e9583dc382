import { z } from 'zod';
import { timestamp } from './fields.js';

/** The challenges that a user was lately sent and has not accepted. A sender is known only by a short hash. */
export const unanswered = z.array(z.object({ tag: z.string(), until: timestamp }));
export type Unanswered = z.infer<typeof unanswered>;
