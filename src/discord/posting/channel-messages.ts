import { createHash } from 'node:crypto';
import { type APIMessage, RateLimitError, type REST, RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { type Access, ChannelAccess } from './channel-access.js';
import { hasCode } from '../errors.js';
import type { Payload } from '../payload.js';
import { allowsText } from '../permissions.js';
import { withinPermissions } from '../plain-payload.js';
import { WaitingEdits } from './waiting-edits.js';
import type { WorkInFlight } from '../work-in-flight.js';

const NONCE_LENGTH = 25;
/** Of the 50 requests a second that the bot's token has, these are kept for what can go no other way. */
const RESERVED_REQUESTS = 30;

/** `gone`: the message or its channel was deleted. `closed`: the bot may not write there. Only `failed` is worth a retry. */
export type Undelivered = 'gone' | 'closed' | 'failed';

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

  /** `isStillWanted` is asked once the channel is known to be open. If it says no, the post is `withheld`. */
  async post(
    { channelId, key, payload }: Post,
    isStillWanted?: () => Promise<boolean>,
  ): Promise<{ messageId: string } | 'withheld' | Undelivered> {
    return this.#attempt(channelId, async ({ lacking }) => {
      if (!allowsText(lacking)) return 'closed';
      if ((await isStillWanted?.()) === false) return 'withheld';
      return this.#create({ channelId, key, payload: withinPermissions(payload, lacking) });
    }).catch((error: unknown) => this.#explain(error, channelId));
  }

  /** For plain text that the bot is known to be allowed to post, and that has another way to go if the bot is busy. */
  async postIfIdle(post: Post): Promise<{ messageId: string } | Undelivered> {
    const { globalRemaining, globalReset } = this.#rest;
    if (globalRemaining <= RESERVED_REQUESTS && Date.now() < globalReset) return 'failed';
    return this.#create(post).catch((error: unknown) => this.#explain(error, post.channelId));
  }

  /**
   * Discord caps the edits of old messages. Past the cap this resolves `waiting` at once, and calls `retry` when there
   * is room, which should edit the message to how it then stands. Of a message's retries only the last is called.
   */
  async edit(
    { channelId, messageId }: { channelId: string; messageId: string },
    payload: Payload,
    retry: () => Promise<unknown>,
  ): Promise<'edited' | 'waiting' | Undelivered> {
    if (this.#waiting.join(channelId, messageId, retry)) return 'waiting';
    const patch = async (sent: Payload): Promise<APIMessage> =>
      (await this.#rest.patch(Routes.channelMessage(channelId, messageId), sent)) as APIMessage;
    try {
      return await this.#attempt(channelId, async ({ lacking, isArchived }) => {
        if (isArchived) return 'closed';
        const sent = withinPermissions(payload, lacking);
        const { embeds } = await patch(sent);
        // A permission lost since the check strips the embed, and is no error.
        const wanted = sent.body.embeds ?? [];
        if (embeds.length < wanted.length) await patch(withinPermissions(payload, ['EmbedLinks']));
        return 'edited';
      });
    } catch (error) {
      if (!(error instanceof RateLimitError)) return this.#explain(error, channelId);
      this.#waiting.hold(channelId, error.retryAfter);
      this.#waiting.join(channelId, messageId, retry);
      return 'waiting';
    }
  }

  /** Only if Discord says so. */
  async isHidden(channelId: string): Promise<boolean> {
    return this.#rest.get(Routes.channel(channelId)).then(
      () => false,
      (error: unknown) => hasCode(error, Code.MissingAccess),
    );
  }

  stop(): void {
    this.#waiting.stop();
  }

  async #create({ channelId, key, payload: { body, files } }: Post): Promise<{ messageId: string }> {
    const nonce = createHash('sha256').update(`${channelId}:${key}`).digest('base64url').slice(0, NONCE_LENGTH);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return { messageId: ((await this.#rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id };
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
    if (hasCode(error, Code.UnknownMessage, Code.UnknownChannel, Code.UnknownGuild)) return 'gone';
    const refusals = [
      Code.MissingAccess,
      Code.MissingPermissions,
      Code.InvalidActionOnArchivedThread,
      Code.ThreadLocked,
    ];
    return hasCode(error, ...refusals) ? 'closed' : 'failed';
  }
}
