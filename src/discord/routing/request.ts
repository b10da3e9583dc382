import type { ChatInputCommandInteraction, PermissionsString } from 'discord.js';
import type { Pack } from '../../engine/rules.js';
import type { Caller, PlayerAction } from '../../game/core/action.js';
import type { Language } from '../../i18n/languages.js';
import type { Place } from '../../model/place.js';
import type { Links } from '../connection/application.js';
import type { DiscordTools } from '../connection/discord-tools.js';
import type { Audience } from './language.js';

export interface Request extends Caller {
  pack: Pack;
  place: Place;
  /** The caller's, for reading what they typed. An answer's is chosen when it is sent. */
  language: Language;
  publicLanguage: Language;
  audience: Pick<Audience, 'chosen' | 'reload'>;
  botId: string;
  links: Links;
  discord: DiscordTools;
  /** Whether the caller has a permission in this channel. */
  holds: (permission: PermissionsString) => boolean;
  /** Runs an operation of the game service as the caller, and resolves once it is committed. */
  act: <A extends unknown[], R>(
    operation: (action: PlayerAction, ...values: A) => Promise<R>,
    ...values: A
  ) => Promise<R>;
}

export interface CommandRequest extends Request {
  options: ChatInputCommandInteraction['options'];
}

export interface ControlRequest extends Request {
  /** What was chosen from a menu. */
  selected: string[];
  /** Whether the caller alone sees the message that they clicked. */
  isInPrivate: boolean;
}
