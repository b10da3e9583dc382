import { BACKGROUND_JOBS, type JobName, type JobResult, type Jobs } from './jobs.js';
import { runOnThread } from './search-thread.js';

const PLACES = 256;
/** One user may hold this share of the places that are free, so a few greedy users never fill the queue. */
const SHARE_OF_FREE_PLACES = 1 / 8;

export class SearchRefusedError extends Error {
  constructor(readonly why: 'full' | 'closed') {
    super(`The search queue is ${why}.`);
  }
}

/** Players' searches: bounded in number, run by fair turns, and given up on when the bot stops. */
export class SearchQueue {
  /** Hears what each of a user's searches cost, in slices of about a millisecond. */
  onSpent: (userId: string, slices: number) => void = () => {};
  readonly #held = new Map<string | undefined, number>();
  readonly #waiting = new Set<(error: Error) => void>();
  #closed = false;

  get size(): number {
    return this.#waiting.size;
  }

  /** Searches with no user behind them, such as a deadline's, share one turn. */
  async run<N extends JobName>(
    userId: string | undefined,
    name: N,
    values: Parameters<Jobs[N]>,
  ): Promise<JobResult<N>> {
    const held = this.#held.get(userId) ?? 0;
    if (this.#closed) throw new SearchRefusedError('closed');
    if (held >= (PLACES - this.size) * SHARE_OF_FREE_PLACES) throw new SearchRefusedError('full');
    this.#held.set(userId, held + 1);
    let abandon!: (error: Error) => void;
    const abandoned = new Promise<never>((_, reject) => this.#waiting.add((abandon = reject)));
    try {
      const { result, slices } = await Promise.race([runOnThread(name, values, userId ?? 'bot'), abandoned]);
      if (userId !== undefined && !BACKGROUND_JOBS.includes(name)) this.onSpent(userId, slices);
      return result;
    } finally {
      this.#waiting.delete(abandon);
      const left = this.#held.get(userId)! - 1;
      if (left > 0) this.#held.set(userId, left);
      else this.#held.delete(userId);
    }
  }

  /** Refuses every search that is waiting, and all later ones. */
  close(): void {
    this.#closed = true;
    for (const abandon of this.#waiting) abandon(new SearchRefusedError('closed'));
  }
}
