import { type Client, type ClientOptions, GatewayOpcodes, SimpleShardingStrategy } from 'discord.js';

/** The gateway library's own event. discord.js hides that library's names behind an enum of its own. */
const ACKNOWLEDGED = 'heartbeat';

declare module 'discord.js' {
  interface ClientEvents {
    heartbeatAcknowledged: [shard: number];
  }
}

const strategies = new WeakMap<Client, SimpleShardingStrategy>();

/** discord.js keeps this event to itself, but hands its source to whoever builds the sharding strategy. */
export function relayingHeartbeats(clientOf: () => Client): ClientOptions['ws'] {
  return {
    buildStrategy(manager) {
      manager.on(ACKNOWLEDGED, ({ shardId }: { shardId: number }) => clientOf().emit('heartbeatAcknowledged', shardId));
      const strategy = new SimpleShardingStrategy(manager);
      strategies.set(clientOf(), strategy);
      return strategy;
    },
  };
}

/**
 * discord.js's own `shard.send()` drops its promise, so a socket that is still connecting would end the process. Here
 * that failure needs no handling: the shard is heard from when it has connected.
 */
export function sendHeartbeat(client: Client, shard: number, sequence: number | null): void {
  strategies
    .get(client)
    ?.send(shard, { op: GatewayOpcodes.Heartbeat, d: sequence })
    .catch(() => {});
}
