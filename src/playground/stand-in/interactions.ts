import { ApplicationIntegrationType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { LRUCache } from 'lru-cache';
import type { Answer, CallbackType } from './answer.js';
import { choices } from './command-rules.js';
import { modal } from './component-rules.js';
import type { Gateway } from './gateway.js';
import { hasBot, type Owners, ownersFor } from './installs.js';
import { type Action, Interaction } from './interaction.js';
import { type Message, messagePayload } from './message.js';
import { deferralBody, messageBody } from './message-rules.js';
import type { Draft, Messages } from './messages.js';
import { parseForm, Refusal } from './refusal.js';
import type { Sent } from './request-body.js';
import type { Seat, World } from './world.js';

export interface InteractionLimits {
  /** How long the bot has to acknowledge. */
  deadlineMs: number;
  tokenLifeMs: number;
  maxTokens: number;
  shardWithoutBot: 'first' | 'by-id';
}

const CALLBACKS: Record<number, CallbackType> = {
  4: 'reply',
  5: 'deferReply',
  6: 'deferUpdate',
  7: 'update',
  8: 'choices',
  9: 'modal',
};
/** How many deadlines a member waits for a deferred reply. A deferred update, which needs no sequel, gets one. */
const PATIENCE = 10;
/** For an interaction that only a user's own install allows. */
const MOST_FOLLOW_UPS = 5;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const callbackBody = z.object({ type: z.int(), data: z.unknown().optional() });
const choicesBody = z.object({ choices });

export function draftOf({ body, uploads }: Sent): Draft {
  return { uploads, ...parseForm(messageBody, body) };
}

/** Sends interactions to the bot, and holds it to the rules for answering them. */
export class Interactions {
  private readonly byToken: LRUCache<string, Interaction>;
  private expiredUpTo = -Infinity;

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly messages: Messages,
    private readonly limits: InteractionLimits,
  ) {
    this.byToken = new LRUCache({ max: limits.maxTokens });
  }

  send(seat: Seat, action: Action): Promise<Answer> {
    return new Promise((resolve) => {
      const interaction = new Interaction(seat, action, this.ownersOf(seat, action), this.world.now(), resolve);
      this.byToken.set(interaction.token, interaction);
      interaction.settleAfter(this.limits.deadlineMs + 1);
      if (this.world.application.interactionsEndpointUrl) return;
      const payload = interaction.payload(action, this.world.localeOf(seat.user));
      const goesById = hasBot(seat.channel) || this.limits.shardWithoutBot === 'by-id';
      this.gateway.dispatch(goesById ? seat.channel.guild?.id : undefined, 'INTERACTION_CREATE', payload);
    });
  }

  expireTokens(): void {
    this.expiredUpTo = performance.now();
  }

  abandonAll(): void {
    for (const interaction of this.byToken.values()) interaction.settle({});
  }

  /** Takes a callback, and returns what `with_response` asks for. */
  acknowledge(id: string, token: string, sent: Sent): () => object {
    const interaction = this.byToken.peek(token);
    if (interaction?.id !== id) throw new Refusal('unknownInteraction');
    if (interaction.callback) throw new Refusal('alreadyAcknowledged');
    if (interaction.age > this.limits.deadlineMs) throw new Refusal('unknownInteraction');
    const { type, data } = parseForm(callbackBody, sent.body);
    const callback = CALLBACKS[type];
    if (!callback || !interaction.allows(callback)) {
      throw new Refusal('invalidForm', `type: ${type} cannot answer this kind of interaction`);
    }
    const outcome = this.carryOut(interaction, callback, { body: data ?? {}, uploads: sent.uploads });
    const { message } = outcome;
    interaction.acknowledge(callback, message);
    if (callback === 'deferReply' || callback === 'deferUpdate') {
      const wait = this.limits.deadlineMs * (callback === 'deferReply' ? PATIENCE : 1);
      interaction.settleAfter(wait, () => message && this.messages.find(message.id));
    } else {
      interaction.settle(outcome);
    }
    return () => callbackResponse(interaction, type, message);
  }

  followUp(token: string, sent: Sent): Message {
    const interaction = this.live(token);
    const original = this.messages.find(interaction.originalId ?? '');
    if (original && original.flags & MessageFlags.Loading) return this.edit(token, '@original', sent);
    if (!interaction.owners[GuildInstall] && interaction.followUpIds.length >= MOST_FOLLOW_UPS) {
      throw new Refusal('tooManyFollowUps');
    }
    const message = this.messages.create(interaction.origin, draftOf(sent));
    interaction.addFollowUp(message);
    return message;
  }

  /** A token reaches only its own original and follow-ups. Discord documents no use of a clicked message's id. */
  fetch(token: string, messageId: string): Message {
    const { originalId, sourceId, followUpIds } = this.live(token);
    const isOriginal = messageId === '@original' || (messageId === originalId && messageId !== sourceId);
    return this.messages.get(isOriginal ? originalId : followUpIds.find((id) => id === messageId));
  }

  edit(token: string, messageId: string, sent: Sent): Message {
    const message = this.messages.edit(this.fetch(token, messageId), draftOf(sent));
    this.byToken.peek(token)?.settle({ message });
    return message;
  }

  delete(token: string, messageId: string): void {
    this.messages.delete(this.fetch(token, messageId));
    this.byToken.peek(token)?.settle({});
  }

  /** Anyone who sees a message may use it, on the strength of the install that posted it. */
  private ownersOf(seat: Seat, { command, message }: Action): Owners {
    const installer = message?.interaction_metadata?.authorizing_integration_owners[UserInstall];
    return {
      ...ownersFor(this.world, seat, command?.integrationTypes),
      ...(installer && { [UserInstall]: installer }),
    };
  }

  private live(token: string): Interaction {
    const interaction = this.byToken.peek(token);
    if (!interaction) throw new Refusal('expiredToken');
    if (!interaction.callback) throw new Refusal('unknownWebhook');
    if (this.world.now() - interaction.issuedAt > this.limits.tokenLifeMs || interaction.sentAt <= this.expiredUpTo) {
      throw new Refusal('expiredToken');
    }
    return interaction;
  }

  private carryOut({ origin, sourceId }: Interaction, callback: CallbackType, sent: Sent): Partial<Answer> {
    switch (callback) {
      case 'reply':
        return { message: this.messages.create(origin, draftOf(sent)) };
      case 'deferReply':
        return { message: this.messages.createPlaceholder(origin, parseForm(deferralBody, sent.body).flags ?? 0) };
      case 'update':
        return { message: this.messages.edit(this.messages.get(sourceId), draftOf(sent)) };
      case 'deferUpdate':
        return { message: this.messages.find(sourceId ?? '') };
      case 'choices':
        // Translations of suggestions are accepted, and have no effect.
        return { choices: parseForm(choicesBody, sent.body).choices.map(({ name, value }) => ({ name, value })) };
      case 'modal':
        return { modal: { ...parseForm(modal, sent.body), source: this.messages.find(sourceId ?? '') } };
    }
  }
}

function callbackResponse({ id, type, callback }: Interaction, callbackType: number, message?: Message): object {
  return {
    interaction: {
      id,
      type,
      response_message_id: message?.id,
      response_message_loading: message && callback === 'deferReply',
      response_message_ephemeral: message && message.visibleTo !== undefined,
    },
    resource: { type: callbackType, message: message && messagePayload(message) },
  };
}
