import { StoreUnavailableError } from './errors.js';

/** A backstop for a holder that never finishes. A failing database empties the queue far sooner. */
const LONGEST_WAIT_MS = 10_000;

interface Waiter {
  resolve(): void;
  reject(error: Error): void;
  timer: NodeJS.Timeout;
}

/** First come, first served turns at something that only so many can hold at once. */
export class Turns {
  holders = 0;
  private readonly waiters = new Set<Waiter>();

  constructor(
    private readonly what: string,
    private readonly capacity: number,
  ) {}

  async take(): Promise<void> {
    if (this.holders < this.capacity) {
      this.holders++;
      return;
    }
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiters.delete(waiter);
        reject(new StoreUnavailableError(`The database is busy: the wait for ${this.what} was too long.`));
      }, LONGEST_WAIT_MS);
      const waiter = { resolve, reject, timer };
      this.waiters.add(waiter);
    });
  }

  /** If the holder found the database unavailable, the waiters fail now instead of each waiting to find the same. */
  release(failure: unknown): void {
    for (const waiter of this.waiters) {
      this.waiters.delete(waiter);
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

  /** False if the key is busy and `wait` is not set. */
  async take(key: string, wait: boolean): Promise<boolean> {
    const busy = this.held.get(key);
    if (busy && !wait) return false;
    const turns = busy ?? new Turns(key, 1);
    this.held.set(key, turns);
    await turns.take();
    return true;
  }

  release(key: string, failure: unknown): void {
    const turns = this.held.get(key);
    turns?.release(failure);
    if (turns?.holders === 0) this.held.delete(key);
  }
}
