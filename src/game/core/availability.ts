import { type Contact, type LastAlive, type Outage, OUTAGES_KEPT, type Route } from '../../model/deadline.js';

/** Troubles this close together count as one outage. */
const SAME_OUTAGE_MS = 15_000;

export type ShardOf = (route: Route) => number;

/** What this process knows of when players could reach it, shard by shard. */
export class Availability {
  readonly #shards = new Map<number, Contact>();
  #shardOf: ShardOf | undefined;
  /** When the API, which all shards share, last served a request. */
  #servedAt = -Infinity;

  constructor(private readonly clock: () => number) {}

  /** From now on, deadlines need evidence. A service with no bot in front of it has no players to be cut off from. */
  requireEvidence(shardOf: ShardOf): void {
    this.#shardOf = shardOf;
  }

  /** Nothing for a shard that was never heard from: another process's, whose outages only that process knows. */
  contactWith(route: Route): Contact | undefined {
    if (!this.#shardOf) return { heardAt: Infinity, outages: [] };
    const shard = this.#shards.get(this.#shardOf(route));
    return shard && { heardAt: Math.min(shard.heardAt, this.#servedAt), outages: shard.outages };
  }

  outagesOf(shard: number): Outage[] {
    return [...(this.#shards.get(shard)?.outages ?? [])];
  }

  noteServed(): void {
    this.#servedAt = this.clock();
  }

  /** With no record of when the shard was last alive, all the time before now counts as lost. */
  noteRestart(shard: number, last: LastAlive | undefined): void {
    const now = this.clock();
    this.#shards.set(shard, {
      heardAt: now,
      outages: withOutage(last?.outages ?? [], Math.min(last?.at ?? 0, now), now),
    });
  }

  noteHeard(shard: number): void {
    this.#shards.set(shard, { heardAt: this.clock(), outages: this.#shards.get(shard)?.outages ?? [] });
  }

  /** For one that ends now. With no shard, it was the whole process's: its host, its database or the API. */
  noteOutage(lengthMs: number, shard?: number): void {
    const end = this.clock();
    this.#servedAt = Math.min(this.#servedAt, end);
    for (const [id, { heardAt, outages }] of this.#shards) {
      if (shard !== undefined && id !== shard) continue;
      this.#shards.set(id, { heardAt: Math.min(heardAt, end), outages: withOutage(outages, end - lengthMs, end) });
    }
  }
}

/** It takes in those just before it, and any that a clock set back has left in the future. */
function withOutage(outages: readonly Outage[], start: number, end: number): Outage[] {
  const earlier = outages.filter((outage) => start - outage.end > SAME_OUTAGE_MS);
  const merged = { start: Math.min(start, outages[earlier.length]?.start ?? start), end };
  return [...earlier.slice(1 - OUTAGES_KEPT), merged];
}
