import { type Client, Events, GatewayOpcodes, ShardClientUtil, Status } from 'discord.js';
import type { Availability } from '../game/core/availability.js';
import { LONGEST_BLIP_MS, watchHostClock } from './host-clock.js';

/** Also the least time between two probes, which keeps them to half of what a gateway connection may send. */
const TICK_MS = 1_000;
/** A shard that has been quiet this long is probed, while any deadline is running. */
const QUIET_MS = 5_000;
/** discord.js tells of an acknowledgement only in its debug line. */
const ACKNOWLEDGED = /^\[WS => Shard (\d+)\] Heartbeat acknowledged/;

/** Times are by the steady clock. */
interface Link {
  sequence: number | null;
  heardAt: number;
  probedAt: number;
  /** Since when something has been expected from Discord. */
  awaitedSince?: number;
  waiting: (() => void)[];
}

/**
 * Tells the game service when each shard was heard from, and of the outages that announce nothing: a silent network, a
 * frozen host, a clock that steps. Discord's own heartbeats are some 40 seconds apart, so it probes with extra ones.
 */
export class Pulse {
  readonly #links = new Map<number, Link>();
  readonly #timeLost = watchHostClock();
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref();

  constructor(
    private readonly client: Client,
    private readonly availability: Availability,
    private readonly hasDeadlines: () => boolean,
  ) {
    availability.requireEvidence((serverId) => this.#shardOf(serverId));
    // This comes before the interaction that it carries is handled.
    client.on(Events.Raw, ({ s }: { s: number }, shard: number) => {
      this.#link(shard).sequence = s;
      this.#hear(shard);
    });
    client.on(Events.Debug, (line) => {
      const shard = ACKNOWLEDGED.exec(line)?.[1];
      if (shard !== undefined && this.#isReady(Number(shard))) this.#hear(Number(shard));
    });
    client.on(Events.ShardReconnecting, (shard) => {
      this.#link(shard).awaitedSince = -Infinity;
    });
    // No interaction is handled until every shard has logged in.
    client.once(Events.ClientReady, () => availability.noteOutage(0));
  }

  /** Calls back when a server's shard is next heard from, and asks Discord for that. */
  whenHeard(serverId: string | undefined, then: () => void): void {
    const shard = this.#shardOf(serverId);
    this.#link(shard).waiting.push(then);
    this.#probe(shard);
  }

  stop(): void {
    clearInterval(this.#ticker);
  }

  #tick(): void {
    this.#checkHost();
    for (const [shard, { waiting, heardAt }] of this.#links) {
      if (waiting.length > 0 || (this.hasDeadlines() && performance.now() - heardAt > QUIET_MS)) this.#probe(shard);
    }
  }

  #checkHost(): void {
    const lost = this.#timeLost();
    if (lost !== undefined) this.availability.noteOutage(lost);
  }

  #probe(shard: number): void {
    const [link, now] = [this.#link(shard), performance.now()];
    if (link.awaitedSince !== undefined || now - link.probedAt < TICK_MS || !this.#isReady(shard)) return;
    link.awaitedSince = link.probedAt = now;
    this.client.ws.shards.get(shard)?.send({ op: GatewayOpcodes.Heartbeat, d: link.sequence });
  }

  #hear(shard: number): void {
    // What was queued during a freeze may be read before the next tick.
    this.#checkHost();
    const [link, now] = [this.#link(shard), performance.now()];
    if (now - (link.awaitedSince ?? now) > LONGEST_BLIP_MS)
      this.availability.noteOutage(Math.round(now - link.heardAt), shard);
    this.availability.noteHeard(shard);
    link.heardAt = now;
    link.awaitedSince = undefined;
    for (const then of link.waiting.splice(0)) then();
  }

  #isReady(shard: number): boolean {
    return this.client.ws.shards.get(shard)?.status === Status.Ready;
  }

  #shardOf(serverId: string | undefined): number {
    const { shardCount = 1 } = this.client.options;
    return serverId === undefined ? 0 : ShardClientUtil.shardIdForGuildId(serverId, shardCount);
  }

  #link(shard: number): Link {
    const link = this.#links.get(shard) ?? {
      sequence: null,
      heardAt: performance.now(),
      probedAt: -Infinity,
      waiting: [],
    };
    this.#links.set(shard, link);
    return link;
  }
}
