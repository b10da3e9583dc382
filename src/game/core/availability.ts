import type { Contact, Outage } from '../../model/deadline.js';

/** Troubles this close together count as one outage. */
const SAME_OUTAGE_MS = 15_000;
const MOST_REMEMBERED = 100;

export type ShardOf = (serverId: string | undefined) => number;

/** What this process knows of when players could reach it, shard by shard. */
export class Availability {
  readonly #shards = new Map<number, Contact>();
  #shardOf: ShardOf | undefined;

  constructor(private readonly clock: () => number) {}

  /** From now on, deadlines need evidence. A service with no bot in front of it has no players to be cut off from. */
  requireEvidence(shardOf: ShardOf): void {
    this.#shardOf = shardOf;
  }

  /** Nothing for a shard that was never heard from: another process's, whose outages only that process knows. */
  contactWith(serverId: string | undefined): Contact | undefined {
    return this.#shardOf ? this.#shards.get(this.#shardOf(serverId)) : { heardAt: Infinity, outages: [] };
  }

  noteHeard(shard: number): void {
    this.#shards.set(shard, { heardAt: this.clock(), outages: this.#shards.get(shard)?.outages ?? [] });
  }

  /** For one that ends now. With no shard, it was the whole process's: a start, its host or its database. */
  noteOutage(lengthMs: number, shard?: number): void {
    const end = this.clock();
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
  return [...earlier.slice(-MOST_REMEMBERED), merged];
}
