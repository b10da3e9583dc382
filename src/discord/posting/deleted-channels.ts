import { type APIChannel, DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { hasCode } from '../connection/errors.js';

/** A player is waiting for the answer. */
const PATIENCE_MS = 1000;
/** Discord bans an address that draws 10,000 answers of 403 in ten minutes. These two keep well under that. */
const FORBIDDEN_FOR_MS = 10 * 60_000;
const MOST_FORBIDDEN = 2000;

/** Finds out which of a server's channels have been deleted. */
export class DeletedChannels {
  readonly #rest: REST;
  readonly #asking = new Map<string, Promise<string[]>>();
  /** The routes that have lately answered 403. */
  readonly #forbidden = new LRUCache<string, true>({ max: MOST_FORBIDDEN, ttl: FORBIDDEN_FOR_MS, ttlAutopurge: true });

  constructor(rest: REST) {
    this.#rest = rest;
  }

  /** Only those that Discord says are gone. If it fails or is slow, none is. */
  async among(serverId: string, channelIds: string[]): Promise<string[]> {
    const key = [serverId, ...channelIds].join();
    const asking = this.#asking.get(key) ?? this.#ask(serverId, channelIds).finally(() => this.#asking.delete(key));
    this.#asking.set(key, asking);
    let timer: NodeJS.Timeout | undefined;
    const givingUp = new Promise<string[]>((resolve) => (timer = setTimeout(resolve, PATIENCE_MS, [])));
    return Promise.race([asking.catch(() => []), givingUp]).finally(() => clearTimeout(timer));
  }

  async #ask(serverId: string, channelIds: string[]): Promise<string[]> {
    const listed = (await this.#get(Routes.guildChannels(serverId))) as APIChannel[] | undefined;
    if (!listed) return [];
    // The list leaves out threads and hidden channels, so being left out of it proves nothing.
    const unlisted = channelIds.filter((id) => !listed.some((channel) => channel.id === id));
    const answers = await Promise.all(
      unlisted.map((id) => this.#get(Routes.channel(id)).catch((error: unknown) => error)),
    );
    return unlisted.filter((_, index) => hasCode(answers[index], RESTJSONErrorCodes.UnknownChannel));
  }

  /** Undefined, without asking, if that might draw one 403 too many. */
  async #get(route: `/${string}`): Promise<unknown> {
    if (this.#forbidden.has(route) || this.#forbidden.size >= MOST_FORBIDDEN) return undefined;
    try {
      return await this.#rest.get(route);
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 403) this.#forbidden.set(route, true);
      throw error;
    }
  }
}
