import { type Client, Events, GatewayOpcodes, ShardClientUtil, Status } from 'discord.js';
import type { Availability } from '../game/core/availability.js';
import { LONGEST_BLIP_MS, watchHostClock } from './host-clock.js';

const TICK_MS = 1_000;
/** A tick, less a timer's jitter. It keeps probes to 67 of the 120 events that a connection may send in a minute. */
const LEAST_PROBE_GAP_MS = 900;
/** A shard that has been quiet this long is probed, while any deadline is running. */
const QUIET_MS = 5_000;
/** This close to a deadline even a short silence can cost the turn, so the shard is probed at every tick. */
const CLOSING_MS = 15_000;
const QUIET_WHEN_CLOSING_MS = 500;

/** A deadline, by the steady clock. */
export interface Running {
  serverId: string | undefined;
  endsAt: number;
}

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
export class Liveness {
  readonly #links = new Map<number, Link>();
  readonly #timeLost = watchHostClock();
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref();

  constructor(
    private readonly client: Client,
    private readonly availability: Availability,
    private readonly running: ReadonlyMap<string, Running>,
  ) {
    availability.requireEvidence((serverId) => this.#shardOf(serverId));
    // This comes before the interaction that it carries is handled.
    client.on(Events.Raw, ({ s }: { s: number }, shard: number) => {
      this.#link(shard).sequence = s;
      this.#hear(shard);
    });
    client.on('heartbeatAcknowledged', (shard) => {
      if (this.#isReady(shard)) this.#hear(shard);
    });
    client.on(Events.ShardReconnecting, (shard) => {
      this.#link(shard).awaitedSince = -Infinity;
    });
    // No interaction is handled until every shard has logged in, and nothing tells how long the bot was down.
    client.once(Events.ClientReady, () => availability.noteOutage(Infinity));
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
    if (this.running.size === 0) return;
    const now = performance.now();
    const closing = new Set<number>();
    for (const { serverId, endsAt } of this.running.values()) {
      if (endsAt - now < CLOSING_MS) closing.add(this.#shardOf(serverId));
    }
    for (const [shard, { waiting, heardAt }] of this.#links) {
      const longestQuiet = closing.has(shard) ? QUIET_WHEN_CLOSING_MS : QUIET_MS;
      if (waiting.length > 0 || now - heardAt > longestQuiet) this.#probe(shard);
    }
  }

  #checkHost(): void {
    const lost = this.#timeLost();
    if (lost !== undefined) this.availability.noteOutage(lost);
  }

  #probe(shard: number): void {
    const [link, now] = [this.#link(shard), performance.now()];
    if (link.awaitedSince !== undefined || now - link.probedAt < LEAST_PROBE_GAP_MS || !this.#isReady(shard)) return;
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
