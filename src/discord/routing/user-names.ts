import { type APIUser, type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** A player is waiting for the answer. */
const PATIENCE_MS = 1000;
const REMEMBERED_USERS = 1000;
const REMEMBER_FOR_MS = 10 * 60_000;

/** Asks Discord what users are called, so that a list of ids need store no names that erasure would have to find. */
export class UserNames {
  readonly #names: LRUCache<string, string>;

  constructor(rest: REST) {
    this.#names = new LRUCache({
      max: REMEMBERED_USERS,
      ttl: REMEMBER_FOR_MS,
      ignoreFetchAbort: true,
      allowStaleOnFetchAbort: true,
      allowStaleOnFetchRejection: true,
      async fetchMethod(id) {
        const user = (await rest.get(Routes.user(id))) as APIUser;
        return user.global_name ?? user.username;
      },
    });
  }

  /** By id. Anyone for whom Discord fails or is slow is left out. */
  async of(userIds: string[]): Promise<Map<string, string>> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const ids = [...new Set(userIds)];
    const names = await Promise.all(ids.map((id) => this.#names.fetch(id, { signal })));
    return new Map(ids.flatMap((id, index) => (names[index] === undefined ? [] : [[id, names[index]]])));
  }
}
