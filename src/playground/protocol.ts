// What passes between the playground's server and its page.
import type { Locale } from 'discord.js';
import type { Answer } from './stand-in/answer.js';
import type { Command } from './stand-in/commands.js';
import type { Message } from './stand-in/message.js';
import type { MessageEvent } from './stand-in/messages.js';
import type { Channel } from './stand-in/world.js';

export interface Suggestion {
  /** A line as it would be typed, such as `/challenge opponent:@Misty`. */
  command: string;
  description: string;
}

export interface Named {
  id: string;
  name: string;
}

export interface Room extends Named {
  kind: Channel['kind'];
  guildId?: string;
  /** Says what kind of place it is, where the bot is not there. */
  about?: string;
  commands: Command[];
  userCommands: { name: string; label: string }[];
}

export type Words = Record<
  'used' | 'thinking' | 'edited' | 'onlyYou' | 'dismiss' | 'choose' | 'pickRange' | 'done' | 'noAnswer',
  string
>;

export interface Newcomer {
  name: string;
  isNewAccount: boolean;
  isStaff: boolean;
  /** Has added the app to their own account. */
  hasApp: boolean;
}

export type Span = 'hour' | 'day' | 'week';

export interface Person extends Named {
  locale: `${Locale}`;
  words: Words;
  createdAt: number;
  roleIds: string[];
  hasApp: boolean;
  /** In the same order for everyone. */
  rooms: Room[];
}

export interface Setting {
  guild: Named;
  bot: Named;
  people: Person[];
  roles: Named[];
  locales: `${Locale}`[];
  suggestions: Suggestion[];
  /** How far the playground's clock is ahead of the computer's. */
  skippedMs: number;
}

export type PageEvent = ({ kind: 'everything'; setting: Setting; messages: Message[] } | MessageEvent) & {
  /** Counts the changes so far. */
  revision: number;
};

export type Values = Record<string, string | number | boolean>;

export type Deed =
  | { kind: 'command'; name: string; values: Values }
  | { kind: 'autocomplete'; name: string; option: string; typed: string; values: Values }
  | { kind: 'click'; messageId: string; customId: string }
  | { kind: 'select'; messageId: string; customId: string; picks: string[] }
  | { kind: 'submit'; fields: Record<string, string> }
  | { kind: 'user-command'; name: string; targetId: string }
  | SettingChange;

/** A deed that changes the playground itself, and is not sent to the bot. */
export type SettingChange =
  { kind: 'language'; locale: `${Locale}` } | ({ kind: 'add-member' } & Newcomer) | { kind: 'pass-time'; span: Span };

export interface Outcome extends Pick<Answer, 'choices' | 'modal'> {
  problem?: string;
  /** The answer is on the page once its events have reached this revision. */
  revision?: number;
}
