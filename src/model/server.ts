import { z } from 'zod';

export const serverSettings = z.object({
  /** Empty allows every channel. */
  channels: z.array(z.string()),
  /** How many allowed channels have been found deleted since a manager last chose them. */
  droppedChannels: z.int().optional(),
  turnSeconds: z.int().optional(),
  /** How old an account must be for rated play and tournaments, where a manager has chosen. With 0, any may play. */
  minAccountDays: z.int().optional(),
  /** Of its public messages. */
  language: z.string().optional(),
  /** An IANA name, where a manager has chosen. */
  timeZone: z.string().optional(),
});

export type ServerSettings = z.infer<typeof serverSettings>;

/** Keeps every deadline inside the life of the token that redraws its message. */
export const LONGEST_TURN_SECONDS = 840;

export const DEFAULT_TIME_ZONE = 'UTC';

export function timeZoneOf({ timeZone }: ServerSettings): string {
  return timeZone ?? DEFAULT_TIME_ZONE;
}

const DEFAULT_ACCOUNT_DAYS = 7;

export function accountDaysNeeded({ minAccountDays }: ServerSettings): number {
  return minAccountDays ?? DEFAULT_ACCOUNT_DAYS;
}
