import { z } from 'zod';
import { collection } from './collection/collection.js';
import { count, day } from './fields.js';
import { solve } from './streak.js';

export const trainer = z.object({
  /** Species names in pick order. */
  team: z.array(z.string()),
  rankedTeam: z.array(z.string()),
  /** Level and experience of every Pokémon that has battled, keyed `<species>#<copy>`. */
  pokemon: z.record(z.string(), z.tuple([z.int().min(1), count])),
  /** Types kept for good. */
  pokedex: z.array(z.string()),
  /** The ids of the battles that they have yet to finish. */
  liveBattles: z.array(z.string()),
  hasBattled: z.boolean().optional(),
  record: z.object({ wins: count, losses: count, draws: count }),
  risk: z.object({ wins: count, losses: count }),
  tower: z.object({
    battles: count,
    cleared: count,
    lost: count,
    /** The enemy lives left in runs that were given up. Each counts as a battle on the ladder. */
    unfought: count.optional(),
    /** The highest floor cleared, and how many tower battles it took in all. */
    best: z.object({ floor: count, battles: count }).optional(),
  }),
  daily: z.object({
    bestStreak: count,
    tried: z.object({ date: day, attempts: count }).optional(),
    solved: solve.optional(),
    /** The channels that the latest solve was shared in. Format 1 kept only the last. */
    sharedIn: z.union([z.array(z.string()), z.string().transform((id) => [id])]).optional(),
  }),
  collection: collection.optional(),
  /** Every server whose ladders may hold this trainer, so that erasure needs no scan. */
  servers: z.array(z.string()),
});

export type Trainer = z.infer<typeof trainer>;
