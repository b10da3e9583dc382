import {
  type APIInteraction,
  type BaseInteraction,
  ChannelType,
  type Client,
  Events,
  GatewayDispatchEvents,
  GuildFeature,
} from 'discord.js';

/** What an interaction's payload says of where it came from. discord.js drops this, and looks in its caches instead. */
export interface ChannelFacts {
  /** Set only in a thread, to the channel that it hangs from. */
  threadParentId?: string;
  /** The bot's permissions there count only if it has been added, which the payload does not say. */
  isPrivateThread: boolean;
  isCommunity: boolean;
}

const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const known = new WeakMap<BaseInteraction, ChannelFacts>();

export function channelFacts(interaction: BaseInteraction): ChannelFacts {
  return known.get(interaction) ?? { isPrivateThread: false, isCommunity: false };
}

export function isThread({ type }: { type: ChannelType }): boolean {
  return THREADS.includes(type);
}

export function trackChannelFacts(client: Client): void {
  // Before the client is ready, payloads wait a while for their interactions.
  const arrived = new Map<string, ChannelFacts>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, channel, guild }: APIInteraction) => {
    const parentId = channel && isThread(channel) && 'parent_id' in channel ? channel.parent_id : undefined;
    const isCommunity = guild?.features.includes(GuildFeature.Community) ?? false;
    const isPrivateThread = channel?.type === ChannelType.PrivateThread;
    arrived.set(id, { threadParentId: parentId ?? undefined, isPrivateThread, isCommunity });
  });
  client.on(Events.InteractionCreate, (interaction) => {
    const found = arrived.get(interaction.id);
    if (found) known.set(interaction, found);
    arrived.delete(interaction.id);
  });
}
