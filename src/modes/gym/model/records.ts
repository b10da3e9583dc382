import { z } from 'zod';
import { LINE_MODES } from '../../../engine/rules.js';
import { count, day, timestamp } from '../../../model/fields.js';

const mode = z.enum(LINE_MODES);

const memberHolder = z.object({
  kind: z.literal('member'),
  userId: z.string(),
  name: z.string(),
  /** The ladder has been given their time up to here. */
  creditedAt: timestamp,
  /** When they lose the gym, unless they have played since this was set. */
  lapsesAt: timestamp,
  /** Neither their place on the ladder nor their hold can change by itself before then. */
  checkAt: timestamp,
});

const gym = z.object({
  /** Goes up with each new holder, so that a picker can tell that it was opened against another. */
  reign: count,
  holder: z.discriminatedUnion('kind', [z.object({ kind: z.literal('computer') }), memberHolder]),
  /** Species names in fighting order, which is a secret. */
  team: z.array(z.string()).min(1),
  since: timestamp,
  defences: count,
});

export const serverGyms = z.record(mode, gym);

/** One member's part in one server's gyms. */
const career = z.object({
  serverId: z.string(),
  /** When they began their latest finished game there, of any mode. */
  playedAt: timestamp,
  tried: z.object({ day, gyms: z.array(mode) }),
  /** The gym of their first defence on the latest day that had one. */
  defended: z.object({ day, gym: mode }).optional(),
  seasons: z.record(z.string(), z.object({ heldMs: count, defences: count })),
});

/** The latest played last. */
export const careers = z.array(career);

export type MemberHolder = z.infer<typeof memberHolder>;
export type Gym = z.infer<typeof gym>;
export type ServerGyms = z.infer<typeof serverGyms>;
export type Career = z.infer<typeof career>;
