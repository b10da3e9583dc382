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
export interface Whereabouts {
  /** Set only in a thread, to the channel that it hangs from. */
  threadParentId?: string;
  isCommunity: boolean;
}

const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const known = new WeakMap<BaseInteraction, Whereabouts>();

export function whereabouts(interaction: BaseInteraction): Whereabouts {
  return known.get(interaction) ?? { isCommunity: false };
}

export function isThread({ type }: { type: ChannelType }): boolean {
  return THREADS.includes(type);
}

export function trackWhereabouts(client: Client): void {
  // Before the client is ready, payloads wait a while for their interactions.
  const arrived = new Map<string, Whereabouts>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, channel, guild }: APIInteraction) => {
    const parentId = channel && isThread(channel) && 'parent_id' in channel ? channel.parent_id : undefined;
    const isCommunity = guild?.features.includes(GuildFeature.Community) ?? false;
    arrived.set(id, { threadParentId: parentId ?? undefined, isCommunity });
  });
  client.on(Events.InteractionCreate, (interaction) => {
    const found = arrived.get(interaction.id);
    if (found) known.set(interaction, found);
    arrived.delete(interaction.id);
  });
}
