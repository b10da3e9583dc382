import { StoreUnavailableError } from './errors.js';

/** A backstop for a holder that never finishes. A failing database empties the queue far sooner. */
const LONGEST_WAIT_MS = 10_000;

interface Waiter {
  resolve(granted: true): void;
  reject(error: Error): void;
  timer: NodeJS.Timeout;
}

/** First come, first served locks on keys, within one process. */
export class KeyLocks {
  private readonly queues = new Map<string, Waiter[]>();

  async take(key: string, wait: boolean): Promise<boolean> {
    const queue = this.queues.get(key);
    if (!queue) {
      this.queues.set(key, []);
      return true;
    }
    if (!wait) return false;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        queue.splice(queue.indexOf(waiter), 1);
        reject(new StoreUnavailableError(`The database is busy: ${key} stayed locked for too long.`));
      }, LONGEST_WAIT_MS);
      const waiter = { resolve, reject, timer };
      queue.push(waiter);
    });
  }

  /** If the holder found the database unavailable, its waiters fail now instead of each waiting to find the same. */
  release(key: string, failure: unknown): void {
    const queue = this.queues.get(key) ?? [];
    if (failure instanceof StoreUnavailableError) {
      for (const waiter of queue.splice(0)) {
        clearTimeout(waiter.timer);
        waiter.reject(failure);
      }
    }
    const next = queue.shift();
    if (next) {
      clearTimeout(next.timer);
      next.resolve(true);
    } else {
      this.queues.delete(key);
    }
  }
}
