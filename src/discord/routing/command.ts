import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Pack } from '../../engine/rules.js';
import type { Translator } from '../../i18n/translator.js';
import type { Reader } from '../../store/store.js';
import type { HelpLines } from '../../views/help.js';
import type { Composer } from '../posting/composer.js';
import type { DigestPart } from '../posting/digest.js';
import type { Answer } from './answer.js';
import type { Control } from './control.js';
import type { Guard } from './guards.js';
import type { Target } from './members.js';
import type { CommandRequest, Request } from './request.js';

type Suggestions = APIApplicationCommandOptionChoice<string>[];

/** An entry under Apps in a member's menu. It is offered wherever its slash command is, and answers in private. */
export interface UserCommand {
  name: string;
  guards: readonly Guard[];
  run(request: Request, target: Target): Promise<Answer> | Answer;
}

/** One slash command, with the buttons and menus that belong to it. */
export interface Command {
  define(t: Translator, pack: Pack): { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** Its line of `/help`, under the page that should show it. */
  help: (t: Translator, pack: Pack) => HelpLines;
  /** What must pass, in order, before `run`: one list, or a list for each subcommand. */
  guards: readonly Guard[] | Record<string, readonly Guard[]>;
  run(request: CommandRequest): Promise<Answer> | Answer;
  autocomplete?(
    t: Translator,
    pack: Pack,
    options: AutocompleteInteraction['options'],
    typist: { userId: string; reader: Reader; now: number },
  ): Suggestions | Promise<Suggestions>;
  userCommand?: UserCommand;
  controls?: Record<string, Pick<Control, 'args'>>;
  /** For what its feature puts in the outbox. */
  composer?: Composer | Composer[];
  /** Its feature's lines and button in a server's daily post. */
  digest?: DigestPart;
  /** Whether the answer is sure to be private. A slow answer's placeholder, which shows the options, then is too. */
  isPrivate?(options: CommandRequest['options']): boolean;
}
