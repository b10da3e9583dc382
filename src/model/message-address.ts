import { z } from 'zod';

export const messageAddress = z.object({
  serverId: z.string().optional(),
  channelId: z.string(),
  messageId: z.string(),
  /** Only an interaction's token can edit it. */
  isWithoutBot: z.boolean().optional(),
});

export type MessageAddress = z.infer<typeof messageAddress>;
