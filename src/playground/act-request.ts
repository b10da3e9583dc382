import { Locale } from 'discord.js';
import { z } from 'zod';
import type { Deed } from './protocol.js';

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const component = { messageId: z.string(), customId: z.string() };
const deed: z.ZodType<Deed> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), name: z.string(), values }),
  z.object({ kind: z.literal('autocomplete'), name: z.string(), option: z.string(), typed: z.string(), values }),
  z.object({ kind: z.literal('click'), ...component }),
  z.object({ kind: z.literal('select'), ...component, picks: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), fields: z.record(z.string(), z.string()) }),
  z.object({ kind: z.literal('user-command'), name: z.string(), targetId: z.string() }),
  z.object({
    kind: z.literal('add-member'),
    name: z.string().trim().min(1).max(32),
    isNewAccount: z.boolean(),
    isStaff: z.boolean(),
    hasApp: z.boolean(),
  }),
  z.object({ kind: z.literal('pass-time'), span: z.enum(['hour', 'day', 'week']) }),
  z.object({ kind: z.literal('language'), locale: z.enum(Locale) }),
]);
export const actRequest = z.object({ personId: z.string(), roomId: z.string(), deed });
export type ActRequest = z.infer<typeof actRequest>;
