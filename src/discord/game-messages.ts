import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { Game, MessageAddress } from '../store/tables/game.js';
import { gameView } from '../views/game.js';
import { type Paint, type Payload, toPayload } from './payload.js';

/** A little under a token's 15 minutes. */
const TOKEN_LIFE_MS = 14.5 * 60_000;
/** The longest that one slow edit may hold up the next. */
const LONGEST_WAIT_MS = 750;

export interface GameMessageOptions {
  applicationId: string;
  /** For routes that take an interaction's token. */
  tokenRest: REST;
  /** For routes that take the bot's token, under Discord's global rate limit. */
  botRest: REST;
  paint: Paint;
  log: Logger;
}

/** Keeps games' messages in step with the games, when no click on them does. */
export class GameMessages {
  readonly #options: GameMessageOptions;
  /** By message id, oldest first. Tokens live here and nowhere else. */
  readonly #tokens = new Map<string, { token: string; diesAt: number }>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(options: GameMessageOptions) {
    this.#options = options;
  }

  /** Keeps the newest token that can edit a live game's message. */
  remember(messageId: string, token: string): void {
    const now = Date.now();
    this.#tokens.delete(messageId);
    this.#tokens.set(messageId, { token, diesAt: now + TOKEN_LIFE_MS });
    for (const [id, { diesAt }] of this.#tokens) {
      if (diesAt > now) break;
      this.#tokens.delete(id);
    }
  }

  /** Sends one game's edits in the order of their commits, so that an older one does not land on top of a newer. */
  async inOrder<T>(gameId: string, send: () => Promise<T>): Promise<T> {
    const ahead = this.#queues.get(gameId);
    const sending = ahead ? Promise.race([ahead, sleep(LONGEST_WAIT_MS)]).then(send) : send();
    const done = sending.catch(() => {});
    this.#queues.set(gameId, done);
    try {
      return await sending;
    } finally {
      if (this.#queues.get(gameId) === done) this.#queues.delete(gameId);
    }
  }

  /** Best effort: the game is already saved, and the next click redraws a message that this could not. */
  async redraw(game: Game, exceptMessageId?: string): Promise<void> {
    const addresses = game.messages.filter(({ messageId }) => messageId !== exceptMessageId);
    if (addresses.length > 0) {
      await this.inOrder(game.id, async () => {
        const payload = await toPayload({ ...gameView(game), ping: undefined }, this.#options.paint);
        for (const address of addresses) {
          await this.#edit(address, payload).catch((error: unknown) => {
            this.#options.log.info({ err: error, game: game.id }, "A game's message could not be redrawn");
          });
        }
      });
    }
    if (game.deadline === undefined) for (const { messageId } of game.messages) this.#tokens.delete(messageId);
  }

  async #edit({ channelId, messageId }: MessageAddress, payload: Payload): Promise<void> {
    const { applicationId, tokenRest, botRest } = this.#options;
    const held = this.#tokens.get(messageId);
    if (held && held.diesAt > Date.now()) {
      try {
        await tokenRest.patch(Routes.webhookMessage(applicationId, held.token, messageId), { ...payload, auth: false });
        return;
      } catch (error) {
        if (!(error instanceof DiscordAPIError)) throw error;
        this.#tokens.delete(messageId);
        if (error.code === RESTJSONErrorCodes.UnknownMessage) throw error;
      }
    }
    await botRest.patch(Routes.channelMessage(channelId, messageId), payload);
  }
}
