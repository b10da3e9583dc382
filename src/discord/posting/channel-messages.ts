import { createHash } from 'node:crypto';
import { type APIMessage, RateLimitError, type REST, RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { hasCode } from '../connection/errors.js';
import type { WorkInFlight } from '../connection/work-in-flight.js';
import type { Payload } from '../replies/payload.js';
import { withinPermissions } from '../replies/plain-payload.js';
import { allowsText } from '../routing/permissions.js';
import { type Access, ChannelAccess } from './channel-access.js';
import { WaitingEdits } from './waiting-edits.js';

const NONCE_LENGTH = 25;
/** Of the 50 requests a second that the bot's token has, these are kept for what can go no other way. */
const RESERVED_REQUESTS = 30;

/** `gone`: the message or its channel was deleted. `closed`: the bot may not write there. Only `failed` is worth a retry. */
export type Undelivered = { status: 'gone' } | { status: 'closed' } | { status: 'failed' };
export type PostResult = { status: 'posted'; messageId: string } | Undelivered;
/** Discord caps the edits of old messages, and past the cap says how long to wait. */
export type EditResult = { status: 'edited' } | { status: 'rate-limited'; retryAfterMs: number } | Undelivered;

interface Address {
  channelId: string;
  messageId: string;
}

export interface Post {
  channelId: string;
  /** Names this post among all others. Posting it again within a few minutes returns the first message. */
  key: string;
  /** It notifies those whom its view names in `ping`, and nobody else. */
  payload: Payload;
}

/** Posts and edits with the bot's own token, as far as its permissions go. Best effort: nothing here rejects. */
export class ChannelMessages {
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #access: ChannelAccess;
  readonly #waiting: WaitingEdits;

  constructor({ rest, botId, work, log }: { rest: REST; botId: string; work: WorkInFlight; log: Logger }) {
    this.#rest = rest;
    this.#log = log;
    this.#access = new ChannelAccess(rest, botId);
    this.#waiting = new WaitingEdits(work);
  }

  /** `mayStillPost` is asked at the last moment, once the channel is known to be open. */
  async post(
    { channelId, key, payload }: Post,
    mayStillPost?: () => Promise<boolean>,
  ): Promise<PostResult | { status: 'withheld' }> {
    return this.#attempt<PostResult | { status: 'withheld' }>(channelId, async ({ lacking }) => {
      if (!allowsText(lacking)) return { status: 'closed' };
      if ((await mayStillPost?.()) === false) return { status: 'withheld' };
      return this.#create({ channelId, key, payload: withinPermissions(payload, lacking) });
    }).catch((error: unknown) => this.#explain(error, channelId));
  }

  /** For plain text that the bot is known to be allowed to post, and that has another way to go if the bot is busy. */
  async postIfIdle(post: Post): Promise<PostResult> {
    if (this.#isBusy()) return { status: 'failed' };
    return this.#create(post).catch((error: unknown) => this.#explain(error, post.channelId));
  }

  /** For a message of the bot's own that may as well stay if the bot is busy. */
  async removeIfIdle({ channelId, messageId }: Address): Promise<void> {
    if (this.#isBusy()) return;
    await this.#rest
      .delete(Routes.channelMessage(channelId, messageId))
      .catch((error: unknown) => this.#explain(error, channelId));
  }

  async edit({ channelId, messageId }: Address, payload: Payload): Promise<EditResult> {
    const patch = async (sent: Payload): Promise<APIMessage> =>
      (await this.#rest.patch(Routes.channelMessage(channelId, messageId), sent)) as APIMessage;
    try {
      return await this.#attempt<EditResult>(channelId, async ({ lacking, isArchived }) => {
        if (isArchived) return { status: 'closed' };
        const sent = withinPermissions(payload, lacking);
        const { embeds } = await patch(sent);
        // Without Embed Links, Discord strips the embed and reports no error.
        if (embeds.length < (sent.body.embeds ?? []).length) {
          await patch(withinPermissions(payload, ['EmbedLinks']));
          await this.#access.to(channelId, true);
        }
        return { status: 'edited' };
      });
    } catch (error) {
      if (!(error instanceof RateLimitError)) return this.#explain(error, channelId);
      return { status: 'rate-limited', retryAfterMs: error.retryAfter };
    }
  }

  /**
   * For an edit that the outbox does not hold. If it is rate-limited, this resolves at once and calls `retry` when
   * there is room, which should edit the message to how it then stands. Of a message's retries only the last is called.
   */
  async editOrWait(
    address: Address,
    payload: Payload,
    retry: () => Promise<unknown>,
  ): Promise<{ status: 'edited' | 'waiting' } | Undelivered> {
    const { channelId, messageId } = address;
    if (this.#waiting.join(channelId, messageId, retry)) return { status: 'waiting' };
    const result = await this.edit(address, payload);
    if (result.status !== 'rate-limited') return result;
    this.#waiting.hold(channelId, result.retryAfterMs);
    this.#waiting.join(channelId, messageId, retry);
    return { status: 'waiting' };
  }

  /** Whether Discord refuses to show the bot a channel. Any other failure counts as not hidden. */
  async isHidden(channelId: string): Promise<boolean> {
    return this.#rest.get(Routes.channel(channelId)).then(
      () => false,
      (error: unknown) => hasCode(error, Code.MissingAccess),
    );
  }

  stop(): void {
    this.#waiting.stop();
  }

  #isBusy(): boolean {
    const { globalRemaining, globalReset } = this.#rest;
    return globalRemaining <= RESERVED_REQUESTS && Date.now() < globalReset;
  }

  async #create({ channelId, key, payload: { body, files } }: Post): Promise<PostResult> {
    const nonce = createHash('sha256').update(`${channelId}:${key}`).digest('base64url').slice(0, NONCE_LENGTH);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const { id } = (await this.#rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
    return { status: 'posted', messageId: id };
  }

  async #attempt<T>(channelId: string, send: (access: Access) => Promise<T>): Promise<T> {
    const access = await this.#access.to(channelId);
    try {
      return await send(access);
    } catch (error) {
      if (!hasCode(error, Code.MissingPermissions, Code.CannotSendAnEmptyMessage)) throw error;
      return send(await this.#access.to(channelId, true));
    }
  }

  #explain(error: unknown, channelId: string): Undelivered {
    this.#log.info({ err: error, channel: channelId }, 'A message could not be posted or edited');
    if (hasCode(error, Code.UnknownMessage, Code.UnknownChannel, Code.UnknownGuild)) return { status: 'gone' };
    const refusals = [
      Code.MissingAccess,
      Code.MissingPermissions,
      Code.InvalidActionOnArchivedThread,
      Code.ThreadLocked,
    ];
    return { status: hasCode(error, ...refusals) ? 'closed' : 'failed' };
  }
}
