import type { WorkInFlight } from '../connection/work-in-flight.js';

type Retry = () => Promise<unknown>;

/** Edits that Discord has told to wait, by channel. They wait here, so that nothing else waits for them. */
export class WaitingEdits {
  readonly #work: WorkInFlight;
  readonly #held = new Map<string, { timer: NodeJS.Timeout; retries: Map<string, Retry> }>();
  #stopped = false;

  constructor(work: WorkInFlight) {
    this.#work = work;
  }

  hold(channelId: string, ms: number): void {
    if (this.#stopped || this.#held.has(channelId)) return;
    const retries = new Map<string, Retry>();
    const release = async (): Promise<void> => {
      this.#held.delete(channelId);
      // One at a time, so that after the next refusal the rest join the queue without a request.
      for (const retry of retries.values()) if (!this.#stopped) await retry();
    };
    this.#held.set(channelId, { timer: setTimeout(() => this.#work.run(release), ms), retries });
  }

  /** Queues a message's retry if its channel is held, and says whether it is. */
  join(channelId: string, messageId: string, retry: Retry): boolean {
    return this.#held.get(channelId)?.retries.set(messageId, retry) !== undefined;
  }

  stop(): void {
    this.#stopped = true;
    for (const { timer } of this.#held.values()) clearTimeout(timer);
  }
}
