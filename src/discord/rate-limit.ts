const BURST = 30;
const PER_SECOND = 5;
const REFILL_MS = (BURST / PER_SECOND) * 1000;

/**
 * A token bucket for each user. Returns whether an action may go ahead, and charges for it only if so. A click costs
 * one token; a cost above the bucket's size takes a full bucket.
 */
export function createRateLimit(clock: () => number): (userId: string, cost?: number) => boolean {
  // A bucket is stored as the moment at which it will be full again.
  const fullAt = new Map<string, number>();
  let nextClearOut = 0;
  return (userId, cost = 1) => {
    const now = clock();
    if (now >= nextClearOut) {
      for (const [id, moment] of fullAt) if (moment <= now) fullAt.delete(id);
      nextClearOut = now + REFILL_MS;
    }
    const moment = Math.max(fullAt.get(userId) ?? now, now) + (Math.min(cost, BURST) * 1000) / PER_SECOND;
    if (moment - now > REFILL_MS) return false;
    fullAt.set(userId, moment);
    return true;
  };
}
