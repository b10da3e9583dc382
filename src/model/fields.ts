import { z } from 'zod';
import { CRITERIA, LINE_MODES } from '../engine/rules.js';

export const count = z.int().min(0);
/** Milliseconds since the epoch. */
export const timestamp = z.int();
/** A UTC day, written YYYY-MM-DD. */
export const day = z.iso.date();
export const side = z.literal([0, 1]);
export const letters = z.string().regex(/^[AS]*$/);

export function pairOf<T extends z.ZodType>(item: T): z.ZodTuple<[T, T], null> {
  return z.tuple([item, item]);
}

export const rules = z.object({
  evolutionHp: z.enum(['keep-damage', 'scale']),
  healTo: z.enum(['max', 'base']),
  levelBonus: z.number(),
  maxLevel: z.int(),
  teamLimit: z.int(),
});

export const format = z.object({ mode: z.enum(LINE_MODES), criterion: z.enum(CRITERIA) });
