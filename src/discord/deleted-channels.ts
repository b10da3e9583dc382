import { type APIChannel, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasCode } from './errors.js';

/** A player is waiting for the answer. */
const PATIENCE_MS = 1000;

/** Finds out which of a server's channels have been deleted. */
export class DeletedChannels {
  readonly #rest: REST;
  readonly #asking = new Map<string, Promise<string[]>>();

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
    const listed = (await this.#rest.get(Routes.guildChannels(serverId))) as APIChannel[];
    // The list has no threads, so being left out of it proves nothing.
    const unlisted = channelIds.filter((id) => !listed.some((channel) => channel.id === id));
    const answers = await Promise.all(
      unlisted.map((id) => this.#rest.get(Routes.channel(id)).catch((error: unknown) => error)),
    );
    return unlisted.filter((_, index) => hasCode(answers[index], RESTJSONErrorCodes.UnknownChannel));
  }
}
