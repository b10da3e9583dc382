import { LRUCache } from 'lru-cache';
import { unlessDamaged } from '../../game/core/damaged.js';
import type { GameService } from '../../game/core/service.js';
import { chosenLanguages } from '../../store/tables/language.js';
import { servers } from '../../store/tables/server.js';

/** How long a choice that was made through another process can go unnoticed. */
const FRESH_MS = 60_000;
/** An answer in the client's language is better than none, and suggestions cannot be deferred. */
const PATIENCE_MS = 1000;
const MOST_REMEMBERED = 50_000;
/** Stands for a user who has chosen no language, since the cache cannot hold `undefined`. */
const NO_CHOICE = '';

/** A player, and the server whose settings apply to them. */
export interface Chooser {
  userId: string;
  serverId: string | undefined;
}

export interface Choices {
  player?: string;
  server?: string;
}

type Cache = LRUCache<string, string>;

/** The languages that players and servers chose, kept in memory so that a click waits for no read. */
export class LanguageChoices {
  readonly #players: Cache;
  readonly #servers: Cache;

  constructor(service: Pick<GameService, 'store' | 'report'>) {
    const { store } = service;
    const cache = (read: (id: string) => Promise<string | undefined>): Cache =>
      new LRUCache({
        // Unlike `max`, this sets no memory aside in advance.
        maxSize: MOST_REMEMBERED,
        sizeCalculation: () => 1,
        ttl: FRESH_MS,
        noDeleteOnFetchRejection: true,
        fetchMethod: async (id) => (await read(id)) ?? NO_CHOICE,
      });
    this.#players = cache((id) => unlessDamaged(service, store.get(chosenLanguages, id)));
    // Damaged settings are reported by the play that goes on without them.
    this.#servers = cache(async (id) => (await unlessDamaged({ report() {} }, store.get(servers, id)))?.language);
  }

  remembered({ userId, serverId }: Chooser): Choices {
    const peek = (cache: Cache, id: string | undefined) => (id ? cache.peek(id, { allowStale: true }) : undefined);
    return { player: peek(this.#players, userId), server: peek(this.#servers, serverId) };
  }

  /** Never rejects: while the store is down or slow, it gives what was last known. */
  async read(chooser: Chooser, isClick: boolean): Promise<Choices> {
    const { userId, serverId } = chooser;
    if (this.#players.has(userId) && (!serverId || this.#servers.has(serverId))) return this.remembered(chooser);
    // A click makes do with an old choice, while it is read again behind it.
    const options = { allowStale: isClick };
    const reads = [this.#players.fetch(userId, options)];
    if (serverId) reads.push(this.#servers.fetch(serverId, options));
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([Promise.allSettled(reads), new Promise((giveUp) => (timer = setTimeout(giveUp, PATIENCE_MS)))]);
    clearTimeout(timer);
    return this.remembered(chooser);
  }

  forget({ userId, serverId }: Chooser): void {
    this.#players.delete(userId);
    if (serverId) this.#servers.delete(serverId);
  }
}
