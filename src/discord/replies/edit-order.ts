import { setTimeout as sleep } from 'node:timers/promises';

/** The longest that one slow edit may hold up the next. */
const LONGEST_WAIT_MS = 750;

interface Queue {
  last?: Promise<unknown>;
  started: number;
  unfinished: number;
  isMuddled: boolean;
}

/** Sends each game's edits in the order of their commits, so that an older one does not land on top of a newer. */
export class EditOrder {
  readonly #queues = new Map<string, Queue>();
  readonly #onMuddled: (gameId: string) => void;

  /** An answer cannot wait long. `onMuddled` hears, once all is quiet, of a game in which one edit overtook another. */
  constructor(onMuddled: (gameId: string) => void) {
    this.#onMuddled = onMuddled;
  }

  async send<T>(gameId: string, edit: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(gameId) ?? { started: 0, unfinished: 0, isMuddled: false };
    this.#queues.set(gameId, queue);
    queue.unfinished++;
    const start = (): Promise<T> => {
      const place = ++queue.started;
      return edit().finally(() => (queue.isMuddled ||= place !== queue.started));
    };
    const sending = queue.last ? Promise.race([queue.last, sleep(LONGEST_WAIT_MS)]).then(start) : start();
    queue.last = sending.catch(() => {});
    try {
      return await sending;
    } finally {
      if (--queue.unfinished === 0) {
        this.#queues.delete(gameId);
        if (queue.isMuddled) this.#onMuddled(gameId);
      }
    }
  }
}
