import { type JobName, type JobResult, type Jobs } from './jobs.js';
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
  readonly #held = new Map<string, number>();
  readonly #abandons = new Set<(error: Error) => void>();
  #size = 0;
  #closed = false;

  /** The places that users hold. */
  get size(): number {
    return this.#size;
  }

  /** Searches with no user behind them, such as a deadline's, take no place and share one turn. */
  async run<N extends JobName>(
    userId: string | undefined,
    name: N,
    values: Parameters<Jobs[N]>,
  ): Promise<JobResult<N>> {
    if (this.#closed) throw new SearchRefusedError('closed');
    if (userId === undefined) return (await this.#unlessClosed(runOnThread(name, values, 'bot'))).result;
    if ((this.#held.get(userId) ?? 0) >= (PLACES - this.#size) * SHARE_OF_FREE_PLACES)
      throw new SearchRefusedError('full');
    this.#hold(userId, 1);
    try {
      const { result, slices } = await this.#unlessClosed(runOnThread(name, values, userId));
      if (slices > 0) this.onSpent(userId, slices);
      return result;
    } finally {
      this.#hold(userId, -1);
    }
  }

  /** Refuses every search that is waiting, and all later ones. */
  close(): void {
    this.#closed = true;
    for (const abandon of this.#abandons) abandon(new SearchRefusedError('closed'));
  }

  #hold(userId: string, places: number): void {
    const held = (this.#held.get(userId) ?? 0) + places;
    if (held > 0) this.#held.set(userId, held);
    else this.#held.delete(userId);
    this.#size += places;
  }

  #unlessClosed<T>(job: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#abandons.add(reject);
      void job.then(resolve, reject).finally(() => this.#abandons.delete(reject));
    });
  }
}
