import { z } from 'zod';
import { CRITERIA, MODES } from '../../engine/rules.js';

export const count = z.int().min(0);
/** Milliseconds since the epoch. */
export const instant = z.int();
/** A UTC day, written YYYY-MM-DD. */
export const day = z.iso.date();
export const side = z.literal([0, 1]);
export const letters = z.string().regex(/^[AS]*$/);

export function pairOf<T extends z.ZodType>(item: T): z.ZodTuple<[T, T], null> {
  return z.tuple([item, item]);
}

export const species = z.object({
  name: z.string(),
  type: z.string(),
  hp: z.number().positive(),
  attack: z.number(),
  defence: z.number(),
  speed: z.number(),
  line: z.array(z.string()).min(1),
  price: z.number().optional(),
});

export const contender = z.object({
  team: z.array(z.object({ species, level: z.int().min(1), experience: count })).min(1),
  pokedex: z.array(z.string()),
});

export const rules = z.object({
  evolutionHp: z.enum(['keep-damage', 'scale']),
  healTo: z.enum(['max', 'base']),
  levelBonus: z.number(),
  maxLevel: z.int(),
  teamLimit: z.int(),
});

// Checked by a plain loop: a schema for each of the chart's cells would cost more than the rest of a battle's record.
const numberGrid = z.custom<number[][]>(
  (rows) => Array.isArray(rows) && rows.every((row) => Array.isArray(row) && row.every(Number.isFinite)),
);

export const chart = z.object({ types: z.array(z.string()), effectiveness: numberGrid });

export const format = z.object({ mode: z.enum(MODES), criterion: z.enum(CRITERIA) });

export const solve = z.object({ date: day, stars: count, attempts: count, streak: count });
export type Solve = z.infer<typeof solve>;
