import type { Button, Menu, Row } from './component-rules.js';
import type { Owners } from './installs.js';
import { type Embed, embedTexts } from './message-rules.js';
import type { User } from './world.js';

export interface Attachment {
  id: string;
  filename: string;
  /** The alt text. */
  description?: string;
  content_type: string;
  size: number;
  url: string;
  proxy_url: string;
}

/** A message at one moment, in Discord's own shape. It never changes: an edit makes a new one. */
export interface Message {
  readonly id: string;
  readonly type: number;
  readonly channel_id: string;
  readonly author: User;
  readonly content: string;
  readonly embeds: Embed[];
  readonly components: Row[];
  readonly attachments: Attachment[];
  readonly flags: number;
  readonly timestamp: string;
  readonly edited_timestamp: string | null;
  readonly mentions: User[];
  readonly mention_roles: string[];
  readonly mention_everyone: boolean;
  readonly webhook_id?: string;
  readonly application_id?: string;
  readonly interaction_metadata?: {
    id: string;
    type: number;
    user: User;
    name?: string;
    /** Whom a user command was used on. */
    target_user?: User;
    authorizing_integration_owners: Owners;
  };
  /** The one user who sees a private message. Not sent to the bot. */
  readonly visibleTo?: string;
  /** Who was notified: user ids, `&` and a role id, or `everyone`. An edit notifies nobody. Not sent to the bot. */
  readonly pinged: string[];
}

export function messagePayload(message: Message): object {
  return { tts: false, pinned: false, ...message, visibleTo: undefined, pinged: undefined };
}

/** Everything a reader sees in the content and embeds, one part to a line. */
export function textOf({ content, embeds }: Message): string {
  return [content, ...embeds.flatMap(embedTexts)].filter(Boolean).join('\n');
}

export function buttonsOf(message: Message): Button[] {
  return message.components.flatMap((row) => row.components.filter((each) => 'style' in each));
}

export function menusOf(message: Message): Menu[] {
  return message.components.flatMap((row) => row.components.filter((each) => 'max_values' in each));
}
