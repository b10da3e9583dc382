import { LRUCache } from 'lru-cache';

const BURST = 30;
const PER_SECOND = 5;
const TOKEN_MS = 1000 / PER_SECOND;
const REFILL_MS = BURST * TOKEN_MS;
/** At this price, a user's tokens buy a twentieth of the search thread's time. */
const SLICES_A_TOKEN = 10;
/** One long search, such as a review, must not use up a player's next clicks. */
const MOST_TOKENS_A_SEARCH = 10;
/** Far more than are ever active within `REFILL_MS`. Whoever is forgotten has a full bucket again. */
const MOST_USERS = 20_000;

export interface RateLimit {
  /** Whether an action may go ahead. It takes one token if so. */
  allows(userId: string): boolean;
  /** A search's cost is known only once it is done, so this may leave the bucket in debt. */
  chargeSearch(userId: string, slices: number): void;
}

/** A token bucket for each user. rate-limiter-flexible will not do: it counts fixed windows, on the system clock. */
export function createRateLimit(clock: () => number): RateLimit {
  // A bucket is stored as the moment at which it will be full again.
  const fullAt = new LRUCache<string, number>({ max: MOST_USERS });
  let latest = -Infinity;
  function readClock(): number {
    const now = clock();
    // A clock that is set back would leave everyone in debt, and unable to move, until it had caught up.
    if (now < latest) fullAt.clear();
    return (latest = now);
  }
  const after = (userId: string, tokens: number, now: number): number =>
    Math.max(fullAt.get(userId) ?? now, now) + tokens * TOKEN_MS;
  return {
    allows(userId) {
      const now = readClock();
      const moment = after(userId, 1, now);
      if (moment - now > REFILL_MS) return false;
      fullAt.set(userId, moment);
      return true;
    },
    chargeSearch(userId, slices) {
      fullAt.set(userId, after(userId, Math.min(slices / SLICES_A_TOKEN, MOST_TOKENS_A_SEARCH), readClock()));
    },
  };
}
