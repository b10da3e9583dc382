import { z } from 'zod';

export const messageAddress = z.object({
  serverId: z.string().optional(),
  channelId: z.string(),
  messageId: z.string(),
});

export type MessageAddress = z.infer<typeof messageAddress>;
