import {
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  MessageFlagsBitField,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { translator } from '../../i18n/translator.js';
import { addressIn, type Place } from '../../model/place.js';
import { messageLink } from '../../views/text.js';
import { hasCode, isBlockedByAutoMod, isTooLate } from '../connection/errors.js';
import type { ChannelMessages } from '../posting/channel-messages.js';
import type { Destination } from '../routing/answer.js';
import type { PlayerInteraction } from '../routing/guards.js';
import type { Audience } from '../routing/language.js';
import { sendCallback } from './callbacks.js';
import type { Ping } from './game-messages.js';
import { type Payload, privately } from './payload.js';

/** Leaves a second of Discord's three for the trips there and back. */
const DEFER_AFTER_MS = 1500;

export interface ResponderOptions {
  /** By the steady clock. */
  receivedAt: number;
  place: Place;
  audience: Audience;
  alwaysPrivate: boolean;
  channels: ChannelMessages;
  onAcknowledged: () => void;
  /** Discord failed, or was too slow, to take the first answer. */
  onUnacknowledged: () => void;
  onLostPing: (error: unknown) => void;
}

/** The one place that answers an interaction. It defers only when the answer is slow in coming. */
export class Responder {
  readonly #interaction: PlayerInteraction;
  readonly #options: ResponderOptions;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | undefined;
  #tried = false;
  #answered = false;
  #isShownInPrivate = false;

  constructor(interaction: PlayerInteraction, options: ResponderOptions) {
    const { alwaysPrivate, receivedAt } = options;
    this.#interaction = interaction;
    this.#options = options;
    this.#timer = setTimeout(
      () => {
        const type = interaction.isMessageComponent()
          ? InteractionResponseType.DeferredMessageUpdate
          : InteractionResponseType.DeferredChannelMessageWithSource;
        this.#deferral = this.#callBack(type, alwaysPrivate ? privately({ body: {}, files: [] }) : undefined, false);
        // `send` awaits it later, and meets any failure there.
        this.#deferral.catch(() => {});
      },
      Math.max(0, receivedAt + DEFER_AFTER_MS - performance.now()),
    );
  }

  /** Whether Discord said that only the caller sees the last message whose id it returned, whatever was asked for. */
  get isShownInPrivate(): boolean {
    return this.#isShownInPrivate;
  }

  /** Sends the first answer, or a follow-up once there has been one. A new message's id is returned when `needId`. */
  async send(to: Destination, message: Payload, needId = false): Promise<string | undefined> {
    clearTimeout(this.#timer);
    if (this.#answered) return this.#followUp(to === 'private' ? privately(message) : message);
    const clicked = to === 'here' && this.#interaction.isMessageComponent() ? this.#interaction.message : undefined;
    try {
      await this.#deferral;
      const id = await (this.#deferral ? this.#sendDeferred(to, message) : this.#sendNow(to, message, needId));
      this.#answered = true;
      return clicked?.id ?? id;
    } catch (error) {
      // Discord itself makes a new message private if AutoMod objects to it, but can only refuse an edit.
      if (to !== 'private' && isBlockedByAutoMod(error)) return this.send('private', message, needId);
      if (!clicked || !hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      // The message was deleted under the click, so a new one takes its place.
      return this.send(clicked.flags.has(MessageFlags.Ephemeral) ? 'private' : 'public', message, needId);
    }
  }

  /** Follows the answer with a line that pings someone, and says how it went out. */
  async ping(payload: Payload): Promise<Ping> {
    const { place, channels } = this.#options;
    const post = { channelId: place.channelId, key: `${this.#interaction.id}:${payload.body.content}`, payload };
    // A follow-up takes no nonce, so one that is retried may land twice. A post does, and so is tried first.
    const posted = place.mayPost && !place.isPrivateThread && (await channels.postIfIdle(post));
    if (posted && posted.status === 'posted') return { address: addressIn(place, posted.messageId), sentBy: 'bot' };
    const address = addressIn(place, await this.#execute(payload));
    return { address, sentBy: 'interaction', token: this.#interaction.token };
  }

  async #sendNow(to: Destination, message: Payload, needId: boolean): Promise<string | undefined> {
    const payload = to === 'private' ? privately(message) : message;
    const type =
      to === 'here' ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
    const isFirstTry = !this.#tried;
    this.#tried = true;
    const result = await this.#callBack(type, payload, needId && to !== 'here');
    if (result !== 'already') return result?.resource?.message && this.#idOf(result.resource.message);
    // What landed may be an earlier answer that seemed to fail, and an apology must not overwrite that.
    return isFirstTry ? this.#editOriginal(message) : this.#followUp(payload);
  }

  async #sendDeferred(to: Destination, message: Payload): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    const isClick = this.#interaction.isMessageComponent();
    if (isClick ? to === 'here' : this.#options.alwaysPrivate) return this.#editOriginal(message);
    // Filling a placeholder is an edit, which notifies nobody.
    if (!isClick && to === 'public') return this.#pingAbout(await this.#editOriginal(message), message);
    if (isClick) return this.#followUp(to === 'private' ? privately(message) : message);
    // The placeholder is public for good, and the first follow-up would fill it. So fill it, then remove it.
    const t = translator(this.#options.audience.public);
    await this.#editOriginal({ body: { content: t('answered-in-private') }, files: [] });
    const id = await this.#followUp(privately(message));
    await client.rest.delete(Routes.webhookMessage(applicationId, token), { auth: false });
    return id;
  }

  /** For a message that has notified nobody: those whom it pings get a line of their own. Returns its id. */
  async #pingAbout(messageId: string, { body: { allowed_mentions } }: Payload): Promise<string> {
    const mentions = allowed_mentions?.users?.map((id) => `<@${id}>`).join(' ');
    if (!mentions) return messageId;
    const link = messageLink(addressIn(this.#options.place, messageId));
    const line = { body: { content: `${mentions} ${link}`, allowed_mentions }, files: [] };
    // The answer itself has arrived, and must still be followed if this does not.
    await this.ping(line).catch(this.#options.onLostPing);
    return messageId;
  }

  async #callBack(
    type: InteractionResponseType,
    payload: Payload | undefined,
    withResponse: boolean,
  ): Promise<RESTPostAPIInteractionCallbackWithResponseResult | 'already' | undefined> {
    try {
      const callback = { type, data: payload?.body, files: payload?.files, withResponse };
      const result = await sendCallback(this.#interaction, callback);
      this.#options.onAcknowledged();
      return result as RESTPostAPIInteractionCallbackWithResponseResult | undefined;
    } catch (error) {
      // A request that was retried after a 5xx may have landed the first time.
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return 'already';
      if (!(error instanceof DiscordAPIError) || isTooLate(error)) this.#options.onUnacknowledged();
      throw error;
    }
  }

  async #editOriginal(payload: Payload): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    const edited = await client.rest.patch(Routes.webhookMessage(applicationId, token), { ...payload, auth: false });
    return this.#idOf(edited as APIMessage);
  }

  async #followUp(payload: Payload): Promise<string> {
    const { body, files } = payload;
    if (!body.allowed_mentions?.users || body.flags) return this.#execute(payload);
    if (!body.embeds?.length && !body.components?.length && files.length === 0)
      return (await this.ping(payload)).address.messageId;
    return this.#pingAbout(await this.#execute({ body: { ...body, allowed_mentions: { parse: [] } }, files }), payload);
  }

  async #execute(payload: Payload): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    const sent = await client.rest.post(Routes.webhook(applicationId, token), { ...payload, auth: false });
    return this.#idOf(sent as APIMessage);
  }

  #idOf({ id, flags }: APIMessage): string {
    this.#isShownInPrivate = new MessageFlagsBitField(flags).has(MessageFlags.Ephemeral);
    return id;
  }
}
