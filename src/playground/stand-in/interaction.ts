import { randomUUID } from 'node:crypto';
import { InteractionType, type MessageType } from 'discord.js';
import type { Answer, CallbackType } from './answer.js';
import { FILE_SIZE_LIMIT } from './files.js';
import { snowflake } from './ids.js';
import { appPermissions, contextOf, forcesPrivate, type Owners } from './installs.js';
import { type Message, messagePayload, textOf } from './message.js';
import type { Origin } from './messages.js';
import { channelPayload, featuresOf, memberPayload } from './payloads.js';
import { BOT, type Seat, type User } from './world.js';

/** What a member did, before it has an id and a token. */
export interface Action {
  type: InteractionType;
  data: object;
  command?: {
    /** In full, such as `tower start`. */
    name: string;
    messageType: MessageType.ChatInputCommand | MessageType.ContextMenuCommand;
    integrationTypes: number[];
    target?: User;
  };
  /** The message whose component was used. */
  message?: Message;
}

/** One command, click or submission, from its sending until its token is forgotten. */
export class Interaction {
  readonly id = snowflake();
  readonly token = randomUUID();
  readonly sentAt = performance.now();
  readonly type: InteractionType;
  readonly origin: Origin;
  readonly sourceId?: string;
  readonly followUpIds: string[] = [];
  callback?: CallbackType;
  /** The message that `@original` means. */
  originalId?: string;
  private latencyMs = Infinity;
  private timer?: NodeJS.Timeout;
  private followUps?: WeakRef<Message[]>;

  constructor(
    private readonly seat: Seat,
    { type, command, message }: Action,
    readonly owners: Owners,
    /** By Discord's clock, which may be moved on. */
    readonly issuedAt: number,
    private resolve: ((answer: Answer) => void) | undefined,
  ) {
    this.type = type;
    this.sourceId = message?.id;
    this.origin = {
      channel_id: seat.channel.id,
      messageType: command?.messageType,
      forcedPrivate: forcesPrivate(seat),
      interaction_metadata: {
        id: this.id,
        type,
        user: seat.user,
        name: command?.name,
        target_user: command?.target,
        authorizing_integration_owners: owners,
      },
    };
  }

  get age(): number {
    return performance.now() - this.sentAt;
  }

  payload({ data, message }: Action, locale: string): object {
    const { user, channel } = this.seat;
    const { guild } = channel;
    const member = guild?.members.get(user.id);
    return {
      id: this.id,
      application_id: BOT.id,
      type: this.type,
      token: this.token,
      version: 1,
      data,
      message: message && messagePayload(message),
      channel: channelPayload(channel),
      channel_id: channel.id,
      guild: guild && { id: guild.id, locale: guild.locale, features: featuresOf(guild) },
      guild_id: guild?.id,
      guild_locale: guild?.locale,
      member: member && { user, ...memberPayload(member, channel) },
      user: member ? undefined : user,
      context: contextOf(channel),
      app_permissions: String(appPermissions(channel)),
      authorizing_integration_owners: this.owners,
      locale,
      entitlements: [],
      attachment_size_limit: FILE_SIZE_LIMIT,
    };
  }

  allows(callback: CallbackType): boolean {
    if (this.type === InteractionType.ApplicationCommandAutocomplete) return callback === 'choices';
    if (callback === 'update' || callback === 'deferUpdate') return this.sourceId !== undefined;
    return callback === 'modal' ? this.type !== InteractionType.ModalSubmit : callback !== 'choices';
  }

  acknowledge(callback: CallbackType, original: Message | undefined): void {
    this.callback = callback;
    this.originalId = original?.id;
    this.latencyMs = this.age;
  }

  addFollowUp(message: Message): void {
    this.followUpIds.push(message.id);
    this.settle({ message });
    this.followUps?.deref()?.push(message);
  }

  /** Stops waiting for the bot after a time, and tells the member how things then stand. */
  settleAfter(ms: number, message?: () => Message | undefined): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle({ message: message?.(), pinged: [] }), ms);
  }

  /** Tells the member the outcome, once. Nothing large is held afterwards, since tokens are kept by the thousand. */
  settle(outcome: Partial<Answer>): void {
    if (!this.resolve) return;
    clearTimeout(this.timer);
    const { message } = outcome;
    const followUps: Message[] = [];
    this.followUps = new WeakRef(followUps);
    this.resolve({
      interactionId: this.id,
      type: this.callback ?? 'none',
      text: message ? textOf(message) : '',
      private: message?.visibleTo !== undefined,
      pinged: message?.pinged ?? [],
      latencyMs: this.latencyMs,
      followUps,
      ...outcome,
    });
    this.resolve = this.timer = undefined;
  }
}
