import { type Client, Events, GatewayDispatchEvents, REST, Routes, Status } from 'discord.js';
import { LONGEST_BLIP_MS } from '../../clock/host-clock.js';
import { Liveness, type LivenessOptions } from '../../clock/liveness.js';
import { type Connection, shardOf } from './client.js';
import { sendHeartbeat } from './heartbeats.js';

/** Makes the `Liveness` of a client that has yet to log in: what it may ask Discord, and what it is told. */
export function watchLiveness(
  client: Client,
  { token, apiUrl }: Connection,
  options: Omit<LivenessOptions, 'probes'>,
): Liveness {
  // A check must not wait behind posts, and a retry would hide the failure that it looks for.
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    retries: 0,
    timeout: LONGEST_BLIP_MS,
    rejectOnRateLimit: () => true,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  const sequences = new Map<number, number>();
  const shardCount = (): number => client.options.shardCount ?? 1;
  const liveness = new Liveness({
    ...options,
    probes: {
      shardOf: (route) => shardOf(route, shardCount()),
      isApiServing: () =>
        rest.get(Routes.user()).then(
          () => true,
          () => false,
        ),
      sendHeartbeat: (shard) => sendHeartbeat(client, shard, sequences.get(shard) ?? null),
    },
  });

  // This comes before the interaction that it carries is handled.
  client.on(Events.Raw, ({ s, t }: { s: number; t: GatewayDispatchEvents }, shard: number) => {
    sequences.set(shard, s);
    liveness.hear(shard);
    if (t === GatewayDispatchEvents.InteractionCreate) liveness.hearClick();
  });
  client.on('heartbeatAcknowledged', (shard) => {
    if (client.ws.shards.get(shard)?.status === Status.Ready) liveness.hear(shard);
  });
  client.on(Events.ShardReconnecting, (shard) => liveness.noteDisconnected(shard));
  client.once(Events.ClientReady, () => liveness.start(client.ws.shards.keys(), shardCount()));
  return liveness;
}
