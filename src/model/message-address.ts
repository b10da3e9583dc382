import { z } from 'zod';

export const messageAddress = z.object({
  serverId: z.string().optional(),
  channelId: z.string(),
  messageId: z.string(),
  /** Only an interaction's token can edit it. */
  isWithoutBot: z.boolean().optional(),
});

export type MessageAddress = z.infer<typeof messageAddress>;

/** How many of its public messages a game remembers: the first, and those used last. All of them show its end. */
export const MESSAGES_KEPT = 10;

/** The messages that are redrawn at every turn: the first, and the one used last. */
export function keptCurrent({ messages }: { messages: MessageAddress[] }): MessageAddress[] {
  return messages.filter((_, at) => at === 0 || at === messages.length - 1);
}

export function isKeptCurrent(game: { messages: MessageAddress[] }, address: MessageAddress): boolean {
  return keptCurrent(game).some(({ messageId }) => messageId === address.messageId);
}
