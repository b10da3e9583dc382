import { nextIn, type OutboxQueue } from '../../model/outbox.js';
import { StoreUnavailableError } from '../../store/errors.js';
import { outboxQueues } from '../../store/tables/outbox.js';
import type { WorkInFlight } from '../connection/work-in-flight.js';
import { type SendingTools, sendNext } from './send-next.js';
import { type Turn, Turns } from './turns.js';

/** Enough to use Discord's 50 requests a second, and few enough that nothing waits long in discord.js's own queue. */
const SENT_AT_ONCE = 12;
const POLL_EVERY_MS = 60_000;
const RETRY_AFTER_MS = 5_000;

export interface OutboxSenderOptions extends SendingTools {
  work: WorkInFlight;
  isOurs: (serverId: string) => boolean;
}

/** Sends what the outbox holds for the servers that this process serves. */
export class OutboxSender {
  readonly #options: OutboxSenderOptions;
  readonly #turns = new Turns();
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #nextPoll: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(options: OutboxSenderOptions) {
    this.#options = options;
    options.service.onOutbox = (queueId, queue) => this.#schedule(queueId, queue);
  }

  /** Reads the whole outbox now and every minute, for what is coming due or was added by another process. */
  poll(): void {
    this.#options.work.run(async () => {
      try {
        await this.#readQueues();
      } finally {
        clearTimeout(this.#nextPoll);
        if (!this.#stopped) this.#nextPoll = setTimeout(() => this.poll(), POLL_EVERY_MS);
      }
    });
  }

  /** Items under way are finished, and the rest stay stored. */
  stop(): void {
    this.#stopped = true;
    for (const timer of [this.#nextPoll, ...this.#timers.values()]) clearTimeout(timer);
  }

  async #readQueues(): Promise<void> {
    const { service, log } = this.#options;
    for await (const queueId of service.store.ids(outboxQueues)) {
      if (this.#stopped) return;
      try {
        this.#schedule(queueId, (await service.run(({ outbox }) => outbox.load(queueId))).value);
      } catch (error) {
        if (error instanceof StoreUnavailableError) throw error;
        log.error({ err: error, queue: queueId }, 'An outbox queue could not be read');
      }
    }
  }

  /** This only decides when to look. Each turn reads its queue afresh, so an outdated copy sends nothing wrong. */
  #schedule(queueId: string, queue: OutboxQueue | undefined): void {
    const { service, isOurs } = this.#options;
    const next = queue && isOurs(queue.serverId) && nextIn(queue, service.clock());
    if (!next || next.waitMs > 2 * POLL_EVERY_MS) return;
    this.#wait({ queueId, serverId: queue.serverId, priority: next.item.priority }, next.waitMs);
  }

  #wait(turn: Turn, ms: number): void {
    if (this.#stopped) return;
    clearTimeout(this.#timers.get(turn.queueId));
    this.#timers.delete(turn.queueId);
    if (ms > 0) {
      const timer = setTimeout(() => this.#wait(turn, 0), ms);
      this.#timers.set(turn.queueId, timer);
      return;
    }
    this.#turns.add(turn);
    this.#startTurns();
  }

  #startTurns(): void {
    while (!this.#stopped && this.#turns.underWay < SENT_AT_ONCE) {
      const turn = this.#turns.take();
      if (!turn) return;
      this.#options.work.run(() => this.#send(turn));
    }
  }

  async #send(turn: Turn): Promise<void> {
    try {
      this.#schedule(turn.queueId, await sendNext(this.#options, turn.queueId, turn.priority));
    } catch (error) {
      this.#options.log.warn({ err: error, queue: turn.queueId }, 'A post was put off');
      if (error instanceof StoreUnavailableError) this.#wait(turn, RETRY_AFTER_MS);
    } finally {
      this.#turns.finish(turn);
      this.#startTurns();
    }
  }
}
