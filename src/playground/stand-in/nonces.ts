import { LRUCache } from 'lru-cache';
import type { Message } from './message.js';

type Nonce = string | number | null | undefined;

/** Discord says only "a few minutes". */
const WINDOW_MS = 3 * 60_000;
const CAPACITY = 10_000;

/** The bot's recent posts, by nonce, whichever channel they went to. */
export class Nonces {
  private readonly posts = new LRUCache<string, Message>({ max: CAPACITY });

  constructor(private readonly now: () => number) {}

  find(nonce: Nonce): Message | undefined {
    const message = this.posts.peek(String(nonce ?? ''));
    return message && this.now() - Date.parse(message.timestamp) < WINDOW_MS ? message : undefined;
  }

  note(nonce: Nonce, message: Message): void {
    if (nonce) this.posts.set(String(nonce), message);
  }

  forget(): void {
    this.posts.clear();
  }
}
