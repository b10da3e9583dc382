import { type Client, type ClientOptions, SimpleShardingStrategy } from 'discord.js';

/** The gateway library's own event. discord.js hides that library's names behind an enum of its own. */
const ACKNOWLEDGED = 'heartbeat';

declare module 'discord.js' {
  interface ClientEvents {
    heartbeatAcknowledged: [shard: number];
  }
}

/** discord.js keeps this event to itself, but hands its source to whoever builds the sharding strategy. */
export function relayingHeartbeats(clientOf: () => Client): ClientOptions['ws'] {
  return {
    buildStrategy(manager) {
      manager.on(ACKNOWLEDGED, ({ shardId }: { shardId: number }) => clientOf().emit('heartbeatAcknowledged', shardId));
      return new SimpleShardingStrategy(manager);
    },
  };
}
