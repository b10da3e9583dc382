import { z } from 'zod';
import { chart, contender } from '../../../model/compact.js';
import { count, format, letters, rules } from '../../../model/fields.js';
import { TWISTS } from './rules.js';
import { WEEK } from './weeks.js';

export const week = z.string().regex(WEEK);

const team = contender.transform((read) => read.team);

const reward = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('recruit'), pokemon: team.transform(([pokemon]) => pokemon!) }),
  z.object({ kind: z.literal('training'), levels: count }),
  z.object({ kind: z.literal('life') }),
]);

/** A week's route, with the line that proved it. */
export const expedition = z.object({
  twist: z.enum(TWISTS),
  route: format.extend({
    rules,
    chart,
    starters: team,
    pokedex: z.array(z.string()),
    stages: z.array(z.object({ foe: contender, pattern: letters.min(1), rewards: z.array(reward) })).min(1),
  }),
  line: z.object({
    starters: z.array(count),
    legs: z.array(z.object({ order: z.array(count), reward: count.optional(), replacing: count.optional() })),
  }),
});

const score = z.object({ cleared: count, lives: count, turns: count });

/** A player's present or latest run. It holds nothing of the stages ahead. */
export const expeditionRun = z.object({
  id: z.string(),
  week,
  /** Counted from 1 in each week. */
  attempt: z.int().min(1),
  party: score.extend({ members: contender }).transform(({ members, ...rest }) => ({ ...members, ...rest })),
  /** Battles ended and rewards taken. A button names the step that it was drawn at, and so works once. */
  step: count,
  /** A win's reward has yet to be taken. */
  choosing: z.boolean(),
  /** The stage, counted from 0, at which each life was lost. */
  falls: z.array(count),
  latestBattle: z.string().optional(),
  /** Set as it ends. */
  outcome: z.enum(['scored', 'practice', 'late']).optional(),
  /** The channels that it has been shared in. */
  sharedIn: z.array(z.string()),
  /** The player's best in each of the last two weeks that they scored in. Each run hands it on to the next. */
  bests: z.record(week, score),
});

export type Score = z.infer<typeof score>;
export type Run = z.infer<typeof expeditionRun>;
