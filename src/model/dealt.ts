import { z } from 'zod';

/** What a purpose says of its teams, in a mode that can deal them. */
export const dealtTeams = z.object({
  dealt: z.boolean().optional(),
  /** The deal has yet to be played the other way round, which the next rematch does. */
  canSwap: z.boolean().optional(),
});
export type DealtTeams = z.infer<typeof dealtTeams>;

export const TEAMS = ['own', 'dealt'] as const;

/** In Set, choices seldom change who wins. */
export const DEALT_FORMAT = { mode: 'rotate', criterion: 'hp' } as const;
