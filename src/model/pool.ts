import { z } from 'zod';
import { MAX_TYPES } from '../engine/rules.js';
import { LINE_SIZE, POOL_SIZE, type Pool } from '../engine/sealed.js';
import { count, rules } from './fields.js';

const species = z.object({
  name: z.string(),
  type: z.string(),
  hp: z.number(),
  attack: z.number(),
  defence: z.number(),
  speed: z.number(),
  line: z.array(z.string()),
  price: z.number().optional(),
});

export const pool: z.ZodType<Pool> = z.object({
  species: z.array(species).length(POOL_SIZE),
  budget: z.int(),
  lineSize: z.int().min(1).max(LINE_SIZE),
  rules,
  chart: z.object({ types: z.array(z.string()).max(MAX_TYPES), effectiveness: z.array(z.array(z.number())) }),
});

/** Places in a pool, in fighting order. Keep it out of every view, log and export until the result. */
export const sealedLine = z.array(count.lt(POOL_SIZE)).max(LINE_SIZE);
