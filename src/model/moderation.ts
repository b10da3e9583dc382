import { z } from 'zod';
import { timestamp } from './fields.js';
import { RATED_LADDERS } from './standing.js';

export const LONGEST_REASON = 100;
export const ACTIONS_LOGGED = 50;
export const MOST_BLOCKS = 100;
export const MINUTES_AFTER_DECLINE = 10;

export const ban = z.object({ until: z.union([timestamp, z.literal('forever')]), reason: z.string().optional() });
export type Ban = z.infer<typeof ban>;

export function isInForce({ until }: Ban, now: number): boolean {
  return until === 'forever' || now < until;
}

const taken = z.object({ at: timestamp, moderatorId: z.string() });
/** Erasure takes the member and the reason away. */
const againstMember = taken.extend({ memberId: z.string().optional(), reason: z.string().optional() });

export const modAction = z.discriminatedUnion('type', [
  againstMember.extend({ type: z.literal('ban'), until: ban.shape.until }),
  againstMember.extend({ type: z.literal(['unban', 'remove']) }),
  taken.extend({ type: z.literal('reset-ladder'), ladder: z.enum(RATED_LADDERS) }),
]);
export type ModAction = z.infer<typeof modAction>;

export function isAgainst(action: ModAction, userId: string): action is Extract<ModAction, { memberId?: string }> {
  return action.type !== 'reset-ladder' && action.memberId === userId;
}

/** Whose challenges a user will not have. */
export const blocklist = z.object({
  blocked: z.array(z.string()),
  /** Those whom they have lately declined, and when each may ask again. */
  declined: z.array(z.object({ userId: z.string(), until: timestamp })),
});
export type Blocklist = z.infer<typeof blocklist>;
