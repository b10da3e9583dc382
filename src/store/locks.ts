import { StoreUnavailableError } from './errors.js';

/** A backstop for a holder that never finishes. A failing database empties the queue far sooner. */
const LONGEST_WAIT_MS = 10_000;

interface Waiter {
  resolve(): void;
  reject(error: Error): void;
  timer: NodeJS.Timeout;
}

/** Turns at something that only so many can hold at once. Lanes alternate, and each is first come, first served. */
export class Turns {
  holders = 0;
  private readonly lanes = new Map<string, Set<Waiter>>();

  constructor(
    private readonly what: string,
    private readonly capacity: number,
  ) {}

  async take(lane = ''): Promise<void> {
    if (this.holders < this.capacity) {
      this.holders++;
      return;
    }
    const waiters = this.lanes.get(lane) ?? new Set();
    this.lanes.set(lane, waiters);
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        waiters.delete(waiter);
        reject(new StoreUnavailableError(`The database is busy: the wait for ${this.what} was too long.`));
      }, LONGEST_WAIT_MS);
      const waiter = { resolve, reject, timer };
      waiters.add(waiter);
    });
  }

  /** If the holder found the database unavailable, the waiters fail now instead of each waiting to find the same. */
  release(failure: unknown): void {
    for (const [lane, waiters] of this.lanes) {
      const [waiter] = waiters;
      this.lanes.delete(lane);
      if (!waiter) continue;
      waiters.delete(waiter);
      // The lane goes to the back, where this loop will come to it again.
      if (waiters.size > 0) this.lanes.set(lane, waiters);
      clearTimeout(waiter.timer);
      if (!(failure instanceof StoreUnavailableError)) return waiter.resolve();
      waiter.reject(failure);
    }
    this.holders--;
  }
}

/** Locks on keys, within one process. */
export class KeyLocks {
  private readonly held = new Map<string, Turns>();

  /** Adds each key to `taken` as it is granted. False if one is busy and `wait` is not set. */
  async take(keys: string[], wait: boolean, taken: string[]): Promise<boolean> {
    for (const key of keys) {
      const busy = this.held.get(key);
      if (busy && !wait) return false;
      const turns = busy ?? new Turns(key, 1);
      this.held.set(key, turns);
      await turns.take();
      taken.push(key);
    }
    return true;
  }

  release(keys: string[], failure: unknown): void {
    for (const key of keys) {
      const turns = this.held.get(key);
      turns?.release(failure);
      if (turns?.holders === 0) this.held.delete(key);
    }
  }
}
