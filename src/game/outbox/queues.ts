import type { ZodType } from 'zod';
import { MOST_ITEMS, type OutboxItem, type OutboxQueue } from '../../model/outbox.js';
import { DamagedValueError } from '../../store/errors.js';
import type { Transaction } from '../../store/store.js';
import { outboxQueues } from '../../store/tables/outbox.js';

export type Subject = OutboxItem['subject'];

/** One feature's use of the outbox. A subject should name records and not members, so that erasure has nothing to find. */
export interface Topic<S extends Subject> {
  name: string;
  subject: ZodType<S>;
}

export interface NewItem<S extends Subject>
  extends Pick<OutboxItem, 'key' | 'priority' | 'sendAt' | 'postedAt'>,
    Pick<OutboxQueue, 'serverId'> {
  subject: S;
}

export function queueId({ name }: { name: string }, id: string): string {
  return `${name}:${id}`;
}

export function ownerOf(queue: string): { topic: string; id: string } {
  const [topic = '', ...id] = queue.split(':');
  return { topic, id: id.join(':') };
}

/** The outbox as one action sees it. What is added is stored by that action's commit, or not at all. */
export class Outbox {
  /** The queues that this action has added to, for the sender to hear of after the commit. */
  readonly grown = new Map<string, OutboxQueue>();
  readonly #transaction: Transaction;
  readonly #report: (error: Error) => void;
  readonly #added: [queue: string, item: NewItem<Subject>][] = [];
  readonly #damaged = new Set<string>();

  constructor(transaction: Transaction, report: (error: Error) => void) {
    this.#transaction = transaction;
    this.#report = report;
  }

  /** Adds to the queue of one of a topic's records, such as a server's tournaments. */
  add<S extends Subject>(topic: Topic<S>, id: string, item: NewItem<NoInfer<S>>): void {
    this.#added.push([queueId(topic, id), item]);
  }

  /** The subjects of what a record has yet to send. */
  async pending<S extends Subject>(topic: Topic<S>, id: string): Promise<S[]> {
    await this.flush();
    const queue = await this.load(queueId(topic, id));
    return (queue?.items ?? []).map(({ subject }) => topic.subject.parse(subject));
  }

  /** The service calls this before it commits. */
  async flush(): Promise<void> {
    for (const [id, { serverId, ...item }] of this.#added.splice(0)) {
      const queue = (await this.load(id)) ?? { serverId, items: [], nextSerial: 0 };
      if (this.#damaged.has(id)) continue;
      // A wait that Discord asked for holds for the replacement too.
      const { retryAt } = queue.items.find(({ key }) => key === item.key) ?? {};
      const others = queue.items.filter(({ key }) => key !== item.key);
      queue.items = [...others, { ...item, serial: queue.nextSerial++, failures: 0, retryAt }].slice(-MOST_ITEMS);
      this.#transaction.set(outboxQueues, id, queue);
      this.grown.set(id, queue);
    }
  }

  /** A damaged queue is deleted, since keeping it would silence its record for good. */
  async load(id: string): Promise<OutboxQueue | undefined> {
    try {
      return await this.#transaction.get(outboxQueues, id);
    } catch (error) {
      if (!(error instanceof DamagedValueError)) throw error;
      this.#report(error);
      this.#damaged.add(id);
      this.#transaction.delete(outboxQueues, id);
      return undefined;
    }
  }
}
