// What passes between the playground's server and its page.
import type { Locale } from 'discord.js';
import type { Answer } from './stand-in/answer.js';
import type { Command } from './stand-in/commands.js';
import type { Message } from './stand-in/message.js';
import type { MessageEvent } from './stand-in/messages.js';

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
  isDm: boolean;
  commands: Command[];
}

export interface Person extends Named {
  locale: `${Locale}`;
  /** The server's channels, then this person's DM with the bot. */
  rooms: Room[];
}

export interface Setting {
  guild: Named;
  bot: Named;
  people: Person[];
  roles: Named[];
  locales: `${Locale}`[];
  suggestions: Suggestion[];
}

export type PageEvent = ({ kind: 'everything'; setting: Setting; messages: Message[] } | MessageEvent) & {
  /** Counts the changes to messages so far. */
  revision: number;
};

export type Values = Record<string, string | number | boolean>;

export type Deed =
  | { kind: 'command'; name: string; values: Values }
  | { kind: 'autocomplete'; name: string; option: string; typed: string; values: Values }
  | { kind: 'click'; messageId: string; customId: string }
  | { kind: 'select'; messageId: string; customId: string; picks: string[] }
  | { kind: 'submit'; fields: Record<string, string> }
  | { kind: 'language'; locale: `${Locale}` };

export interface Outcome extends Pick<Answer, 'choices' | 'modal'> {
  problem?: string;
  /** The answer is on the page once its events have reached this revision. */
  revision?: number;
}
