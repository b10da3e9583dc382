import { LRUCache } from 'lru-cache';
import type { MessageAddress } from '../../model/message-address.js';

const GAMES_KEPT = 5000;
const COPIES_KEPT = 10;

/** A message that shows a live game. Only an interaction's token can edit a private one. */
export interface Copy {
  address: MessageAddress;
  isPrivate: boolean;
}

/**
 * The messages that show each live game, so that none looks live once it has ended. A game's record lists no
 * private one, since the token that edits it is never stored.
 */
export class LiveCopies {
  readonly #byGame = new LRUCache<string, Copy[]>({ max: GAMES_KEPT });
  /** By message id: a click can turn a message over to another game, or to none. */
  readonly #gameShown = new LRUCache<string, string>({ max: 2 * GAMES_KEPT });

  note(gameId: string, copy: Copy): void {
    const { messageId } = copy.address;
    const others = (this.#byGame.get(gameId) ?? []).filter(({ address }) => address.messageId !== messageId);
    this.#byGame.set(gameId, [...others, copy].slice(-COPIES_KEPT));
    this.#gameShown.set(messageId, gameId);
  }

  forget(messageId: string): void {
    this.#gameShown.delete(messageId);
  }

  /** Returns those that still show the game, and forgets them. */
  take(gameId: string): Copy[] {
    const copies = (this.#byGame.get(gameId) ?? []).filter(
      ({ address }) => this.#gameShown.get(address.messageId) === gameId,
    );
    this.#byGame.delete(gameId);
    for (const { address } of copies) this.forget(address.messageId);
    return copies;
  }
}
