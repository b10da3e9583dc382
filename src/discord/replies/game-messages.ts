import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { translator } from '../../i18n/translator.js';
import { isFollowed } from '../../model/battle.js';
import { type Game, isLive } from '../../model/game.js';
import { keptCurrent, type MessageAddress } from '../../model/message-address.js';
import type { Reader } from '../../store/store.js';
import { games } from '../../store/tables/game.js';
import { gameView } from '../../views/game.js';
import { hasCode } from '../connection/errors.js';
import type { WorkInFlight } from '../connection/work-in-flight.js';
import type { ChannelMessages, Undelivered } from '../posting/channel-messages.js';
import { languageKeptBy } from '../routing/language.js';
import { EditOrder } from './edit-order.js';
import { type Copy, LiveCopies } from './live-copies.js';
import { type Paint, type Payload, toPayload } from './payload.js';

/** A little under a token's 15 minutes. */
const TOKEN_LIFE_MS = 14.5 * 60_000;
const PINGS_KEPT = 5000;

/** A message that calls a player to a game. Only the route that sent it can remove it. */
export type Ping = { address: MessageAddress } & ({ sentBy: 'bot' } | { sentBy: 'interaction'; token: string });

/** An interaction's token, and how it names a message: by its id if it sent it, and as `@original` if it was a click on it. */
export interface EditToken {
  token: string;
  target: string;
}

export interface GameMessageOptions {
  applicationId: string;
  /** For routes that take an interaction's token. */
  tokenRest: REST;
  /** Edits a message with the bot's own token, once every interaction's token has expired. */
  channels: ChannelMessages;
  store: Reader;
  clock: () => number;
  work: WorkInFlight;
  paint: Paint;
  log: Logger;
}

/** Keeps games' messages in step with the games, when no click on them does. */
export class GameMessages {
  readonly #options: GameMessageOptions;
  /** By message id, oldest first. Tokens live here and nowhere else. An entry without one is a message out of reach. */
  readonly #tokens = new Map<string, { token: EditToken | undefined; diesAt: number }>();
  /** By game and user. */
  readonly #pings = new LRUCache<string, Ping & { sentAt: number }>({ max: PINGS_KEPT });
  readonly copies = new LiveCopies();
  readonly #order = new EditOrder((gameId) => this.#options.work.run(() => this.#redrawStored(gameId)));

  constructor(options: GameMessageOptions) {
    this.#options = options;
  }

  /** Keeps the newest token that can edit a live game's message. */
  remember(messageId: string, token: EditToken | undefined): void {
    const now = this.#options.clock();
    this.#tokens.delete(messageId);
    this.#tokens.set(messageId, { token, diesAt: now + TOKEN_LIFE_MS });
    for (const [id, { diesAt }] of this.#tokens) {
      if (diesAt > now) break;
      this.#tokens.delete(id);
    }
  }

  /** Whether a change to the game could be shown now, with no click to answer. */
  canRedraw(game: Game): boolean {
    return keptCurrent(game).some(({ messageId, isWithoutBot }) => {
      const held = this.#tokens.get(messageId);
      return !isWithoutBot || (held?.token !== undefined && held.diesAt > this.#options.clock());
    });
  }

  notePing(gameId: string, userId: string, ping: Ping): void {
    this.#pings.set(`${gameId}:${userId}`, { ...ping, sentAt: this.#options.clock() });
  }

  /** A ping sits under its game and pushes it off a phone's screen, so it goes once its player has come. Best effort. */
  async removePing(gameId: string, userId: string): Promise<void> {
    const { applicationId, tokenRest, channels, clock, log } = this.#options;
    const ping = this.#pings.get(`${gameId}:${userId}`);
    if (!ping) return;
    this.#pings.delete(`${gameId}:${userId}`);
    if (ping.sentBy === 'bot') return channels.removeIfIdle(ping.address);
    if (clock() >= ping.sentAt + TOKEN_LIFE_MS) return;
    await tokenRest
      .delete(Routes.webhookMessage(applicationId, ping.token, ping.address.messageId), { auth: false })
      .catch(() => log.info({ game: gameId }, 'A ping could not be removed'));
  }

  inOrder<T>(gameId: string, send: () => Promise<T>): Promise<T> {
    return this.#order.send(gameId, send);
  }

  /** Best effort: the game is already saved, and the next click redraws a message that this could not. */
  async redraw(game: Game, exceptMessageId?: string): Promise<void> {
    const known = [
      ...(isLive(game) ? keptCurrent(game) : game.messages).map((address) => ({ address, isPrivate: false })),
      ...(isLive(game) ? [] : this.copies.take(game.id)),
    ];
    const copies = new Map(known.map((copy) => [copy.address.messageId, copy]));
    if (exceptMessageId !== undefined) copies.delete(exceptMessageId);
    if (copies.size > 0) {
      await this.inOrder(game.id, async () => {
        // Another commit may have been shown since this one.
        const latest = (await this.#stored(game.id)) ?? game;
        const payload = await toPayload(
          translator(languageKeptBy(latest)),
          (t) => gameView(t, latest),
          this.#options.paint,
        );
        await Promise.all([...copies.values()].map((copy) => this.#edit(game.id, copy, payload)));
      });
    }
    if (!isFollowed(game)) for (const { messageId } of game.messages) this.#tokens.delete(messageId);
  }

  async #redrawStored(gameId: string): Promise<void> {
    const game = await this.#stored(gameId);
    if (game) await this.redraw(game);
  }

  /** Whoever next acts on the game reports a failure to read it. */
  #stored(gameId: string): Promise<Game | undefined> {
    return this.#options.store.get(games, gameId).catch(() => undefined);
  }

  async #edit(gameId: string, { address, isPrivate }: Copy, payload: Payload): Promise<void> {
    const { channels, log } = this.#options;
    const outcome =
      (await this.editByToken(address.messageId, payload)) ??
      (isPrivate || address.isWithoutBot
        ? 'given-up'
        : (await channels.editOrWait(address, payload, () => this.#redrawStored(gameId))).status);
    if (outcome === 'edited' || outcome === 'waiting' || outcome === 'given-up') return;
    // Discord bans a host that keeps asking for what it may not have.
    if (outcome !== 'failed') this.remember(address.messageId, undefined);
    log.info({ game: gameId, outcome }, "A game's message could not be redrawn");
  }

  /** An interaction's token needs no permission. Resolves to nothing when there is none that works. */
  async editByToken(
    messageId: string,
    payload: Payload,
  ): Promise<'edited' | 'given-up' | Undelivered['status'] | undefined> {
    const { applicationId, tokenRest } = this.#options;
    const held = this.#tokens.get(messageId);
    if (!held || held.diesAt <= this.#options.clock()) return undefined;
    if (held.token === undefined) return 'given-up';
    const { token, target } = held.token;
    try {
      await tokenRest.patch(Routes.webhookMessage(applicationId, token, target), { ...payload, auth: false });
      return 'edited';
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) return 'failed';
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return 'gone';
      this.#tokens.delete(messageId);
      return undefined;
    }
  }
}
