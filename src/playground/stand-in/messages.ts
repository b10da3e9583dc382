import { MessageFlags, MessageType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Files, linkPictures } from './files.js';
import { snowflake } from './ids.js';
import { findMentions, pingsOf } from './mentions.js';
import type { Message } from './message.js';
import { type AllowedMentions, embedTexts, type MessageBody } from './message-rules.js';
import { Refusal } from './refusal.js';
import type { Upload } from './request-body.js';
import { BOT, type Seat, type World } from './world.js';

export interface MessageEvent {
  kind: 'created' | 'edited' | 'deleted';
  message: Message;
}

export interface Draft extends MessageBody {
  uploads: Upload[];
}

/** Where a new message goes, and the interaction it answers, if any. */
export interface Origin extends Pick<Message, 'channel_id' | 'interaction_metadata'> {
  messageType?: MessageType;
  /** Discord makes the message private, whatever the bot asks for. */
  forcedPrivate?: boolean;
}

const INTERACTION_MENTIONS: AllowedMentions = { parse: ['users'] };
export const CHANNEL_MENTIONS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

export class Messages {
  readonly listeners = new Set<(event: MessageEvent) => void>();
  private readonly kept: LRUCache<string, Message>;
  private readonly withPings: LRUCache<string, Message>;

  constructor(
    private readonly world: World,
    private readonly files: Files,
    capacity: number,
  ) {
    this.kept = new LRUCache({
      max: capacity,
      dispose({ attachments }, _id, reason) {
        if (reason === 'evict') files.replace(attachments, [], []);
      },
    });
    this.withPings = new LRUCache({ max: capacity });
  }

  find(id: string): Message | undefined {
    return this.kept.peek(id);
  }

  get(id: string | undefined): Message {
    const message = id && this.kept.peek(id);
    if (!message) throw new Refusal('unknownMessage');
    return message;
  }

  /** Oldest first. */
  filter(matches: (message: Message) => boolean): Message[] {
    return [...this.kept.values()].filter(matches).sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  seenFrom({ user, channel }: Seat): Message[] {
    return this.filter(({ channel_id, visibleTo = user.id }) => channel_id === channel.id && visibleTo === user.id);
  }

  /** The messages that notified a user, as they were when posted, oldest first. */
  notifying(userId: string): Message[] {
    return [...this.withPings.values()].reverse().filter(({ pinged }) => pinged.includes(userId));
  }

  create(origin: Origin, draft: Draft): Message {
    const channel = this.world.channels.get(origin.channel_id);
    const forcedPrivate = origin.forcedPrivate || this.breaksAutoMod(origin.channel_id, draft);
    const revised = this.revise(blank({ ...origin, forcedPrivate }, draft.flags ?? 0, this.now()), draft);
    const { flags, visibleTo } = revised;
    const pings = flags & MessageFlags.SuppressNotifications ? [] : pingsOf(revised, channel);
    const message = { ...revised, pinged: visibleTo ? pings.filter((id) => id === visibleTo) : pings };
    if (message.pinged.length > 0) this.withPings.set(message.id, message);
    if (channel?.thread) channel.thread.archived = false;
    return this.keep('created', message);
  }

  /** The "thinking" message of a deferred reply. */
  createPlaceholder(origin: Origin, flags: number): Message {
    return this.keep('created', blank(origin, flags | MessageFlags.Loading, this.now()));
  }

  edit(old: Message, draft: Draft): Message {
    if (this.world.channels.get(old.channel_id)?.thread?.archived) throw new Refusal('archivedThread');
    if (!old.visibleTo && this.breaksAutoMod(old.channel_id, draft)) throw new Refusal('blockedByAutoMod');
    const edited_timestamp = old.flags & MessageFlags.Loading ? null : this.now();
    const flags = old.flags & ~MessageFlags.Loading;
    return this.keep('edited', { ...this.revise(old, draft), flags, edited_timestamp, pinged: [] });
  }

  delete(message: Message): void {
    this.kept.delete(message.id);
    this.files.replace(message.attachments, [], []);
    for (const listener of this.listeners) listener({ kind: 'deleted', message });
  }

  /** AutoMod reads an app that the server has not added. A new message turns private, which an edit cannot. */
  private breaksAutoMod(channelId: string, { content, embeds }: Draft): boolean {
    const { guild, blockedWords } = this.world.channels.get(channelId) ?? {};
    if (!blockedWords || guild?.install !== 'none') return false;
    return blockedWords.test([content, ...(embeds ?? []).flatMap(embedTexts)].join('\n'));
  }

  private now(): string {
    return new Date(this.world.now()).toISOString();
  }

  /** An omitted field stays, and null clears it. */
  private revise(old: Message, draft: Draft): Message {
    const attachments = this.files.plan(old.attachments, draft.attachments, draft.uploads);
    const content = draft.content === undefined ? old.content : (draft.content ?? '').trim();
    const components = draft.components === undefined ? old.components : (draft.components ?? []);
    const embeds =
      draft.embeds === undefined ? old.embeds : (draft.embeds ?? []).map((each) => linkPictures(each, attachments));
    if (content.length + embeds.length + components.length + attachments.length === 0) {
      throw new Refusal('emptyMessage');
    }
    this.files.replace(old.attachments, attachments, draft.uploads);
    const allowed = draft.allowed_mentions ?? INTERACTION_MENTIONS;
    const mentions = draft.content === undefined ? undefined : findMentions(content, allowed, this.world.users);
    return { ...old, content, embeds, components, attachments, ...mentions };
  }

  keep(kind: MessageEvent['kind'], message: Message): Message {
    this.kept.set(message.id, message);
    for (const listener of this.listeners) listener({ kind, message });
    return message;
  }
}

function blank(origin: Origin, askedFlags: number, timestamp: string): Message {
  const { channel_id, interaction_metadata, messageType = MessageType.Default, forcedPrivate } = origin;
  const flags = forcedPrivate ? askedFlags | MessageFlags.Ephemeral : askedFlags;
  const visibleTo = flags & MessageFlags.Ephemeral ? interaction_metadata?.user.id : undefined;
  const application = interaction_metadata && BOT.id;
  return {
    id: snowflake(),
    type: messageType,
    channel_id,
    author: BOT,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: visibleTo ? flags : flags & ~MessageFlags.Ephemeral,
    timestamp,
    edited_timestamp: null,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    webhook_id: application,
    application_id: application,
    interaction_metadata,
    visibleTo,
    pinged: [],
  };
}
