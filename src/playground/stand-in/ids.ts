const DISCORD_EPOCH = 1_420_070_400_000;
let last = 0n;
let backdated = 0;

/** A Discord id that carries the present time and is greater than every id made before it. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

/** An id made at an earlier time, and like no other. */
export function snowflakeAt(time: number): string {
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(++backdated % 2 ** 22));
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

export function snowflakeOnShard(shard: number, shardCount: number): string {
  const id = snowflake();
  const steps = (shardOf(id, shardCount) - shard + shardCount) % shardCount;
  return String(BigInt(id) - (BigInt(steps) << 22n));
}
