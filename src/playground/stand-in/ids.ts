const DISCORD_EPOCH = 1_420_070_400_000;
/** Backdated ids count from here within their millisecond, clear of those made in it and of DMs' ids. */
const BACKDATED = 2 ** 20;
let last = 0n;
let backdated = 0;

/** A Discord id that carries the present time and is greater than every one that this made before. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

/** An id made at an earlier time, and like no other. */
export function snowflakeAt(time: number): string {
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(BACKDATED + (++backdated % BACKDATED)));
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

export function snowflakeOnShard(shard: number, shardCount: number): string {
  const now = Date.now();
  return snowflakeAt(now - ((now - DISCORD_EPOCH - shard) % shardCount));
}
