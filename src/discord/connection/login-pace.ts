import type { APIGatewaySessionStartLimit } from 'discord.js';

/** Logins that are never spent, so that reconnecting shards cannot tip the bot over the limit. */
const RESERVE_SHARE = 0.05;

/**
 * How long to wait before logging in. Discord resets the token of a bot that passes its daily allowance, so once half is
 * gone the rest is spread over the time that is left. Discord keeps the count, so no crash can lose it.
 */
export function loginDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  if (remaining - shards >= total / 2) return 0;
  const loginsLeft = Math.floor((remaining - total * RESERVE_SHARE) / shards);
  return Math.ceil(reset_after / Math.max(1, loginsLeft));
}
