import { z } from 'zod';
import { count } from './fields.js';
import type { MessageAddress } from './message-address.js';

/** What a message with an embed and a picture needs, when it answers no click. */
export type PostingPermission = 'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'EmbedLinks' | 'AttachFiles';

/** Where a command or click came from. */
export interface Place {
  /** A server that has only the commands is one without the bot. A DM between two people counts as a group. */
  kind: 'server' | 'server-without-bot' | 'bot-dm' | 'group-dm';
  /** Whose ladder and rules apply. Only a server with the bot has any. */
  serverId: string | undefined;
  /** Discord's id for the server, with or without the bot, for links. */
  guildId: string | undefined;
  channelId: string;
  /** In a thread, the channel that it hangs from. */
  threadParentId: string | undefined;
  /** The bot's permissions count there only if it has been added, which an interaction does not say. */
  isPrivateThread: boolean;
  isCommunity: boolean;
  /** The shard that brought the click. Without the bot, it does not follow from the server's id. */
  shard: number;
  /** Whether the bot may post at least plain text here unasked. It never does so in a DM. */
  mayPost: boolean;
  /** The permissions that a manager would have to grant for full posts. */
  botLacks: PostingPermission[];
  /** Who sees a public answer. Discord keeps it to the caller where they may not use outside apps. */
  seenBy: 'everyone' | 'caller';
}

/** Without the bot, only an interaction's token reaches a message, and only for 15 minutes. */
export function hasBot({ kind }: Pick<Place, 'kind'>): boolean {
  return kind === 'server' || kind === 'bot-dm';
}

/** Where a game without the bot is played, which no server's id can say. */
export const outside = z.object({ channelId: z.string(), shard: count });

/** What a record keeps of the place where it began. */
export interface Site {
  serverId?: string;
  outside?: z.infer<typeof outside>;
}

export function addressIn(place: Place, messageId: string): MessageAddress {
  return { serverId: place.guildId, channelId: place.channelId, messageId, isWithoutBot: !hasBot(place) || undefined };
}
