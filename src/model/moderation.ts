import { z } from 'zod';
import { instant } from './fields.js';

export const LONGEST_REASON = 100;

const reason = z.string().optional();
const banEnd = z.union([instant, z.literal('forever')]);

export const ban = z.object({ until: banEnd, reason });
export type Ban = z.infer<typeof ban>;

export function isInForce({ until }: Ban, now: number): boolean {
  return until === 'forever' || now < until;
}
