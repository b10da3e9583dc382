import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  PermissionsString,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Pack } from '../../engine/rules.js';
import type { Played } from '../../game/core/games.js';
import type { Caller, PlayerAction } from '../../game/core/service.js';
import type { Language } from '../../i18n/languages.js';
import type { Translator } from '../../i18n/translator.js';
import type { Game } from '../../model/game.js';
import type { Reason } from '../../model/reasons.js';
import type { Reader } from '../../store/store.js';
import { gameView } from '../../views/game.js';
import type { Render } from '../../views/view.js';
import type { DiscordTools } from '../connection/discord-tools.js';
import type { Composer } from '../posting/composer.js';
import type { Control } from './control.js';
import type { Guard } from './guards.js';
import type { Audience } from './language.js';
import type { PostingPermission } from './permissions.js';

export interface Request extends Caller {
  pack: Pack;
  /** The caller's, for reading what they typed. An answer's is chosen when it is sent. */
  language: Language;
  publicLanguage: Language;
  audience: Pick<Audience, 'chosen' | 'reload'>;
  botId: string;
  channelId: string;
  discord: DiscordTools;
  /** Whether the caller has a permission in this channel. */
  holds: (permission: PermissionsString) => boolean;
  /** What the bot lacks to post in this channel unasked. */
  botLacks: () => PostingPermission[];
  /** Whether this is a private thread that the bot has not been added to. It may ask Discord. */
  isBotLeftOut: () => Promise<boolean>;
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

/** `here` replaces the message that was clicked. */
export type Destination = 'public' | 'private' | 'here';

export interface Answer {
  to: Destination;
  view: Render;
  /** The game that the view shows, so that its message is kept up to date. */
  game?: Game;
  /** For a message that keeps a language of its own, as a game's does. */
  language?: Language;
  /** Told to the caller in private, afterwards. */
  notice?: Reason;
  /** Posted for everyone, afterwards. */
  announcement?: Render;
}

type Suggestions = APIApplicationCommandOptionChoice<string>[];

/** One slash command, with the buttons and menus that belong to it. */
export interface Command {
  define(t: Translator, pack: Pack): { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** What must pass, in order, before `run`: one list, or a list for each subcommand. */
  guards: readonly Guard[] | Record<string, readonly Guard[]>;
  run(request: CommandRequest): Promise<Answer> | Answer;
  autocomplete?(
    t: Translator,
    pack: Pack,
    options: AutocompleteInteraction['options'],
    typist: { userId: string; reader: Reader; now: number },
  ): Suggestions | Promise<Suggestions>;
  controls?: Record<string, Pick<Control, 'args'>>;
  /** For what its feature puts in the outbox. */
  composer?: Composer;
  /** Whether the answer is sure to be private. A slow answer's placeholder, which shows the options, then is too. */
  isPrivate?(options: CommandRequest['options']): boolean;
}

export function showGame(to: Destination, { game, notice }: Played): Answer {
  return { to, view: (t) => gameView(t, game), game, notice };
}
