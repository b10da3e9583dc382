import type { Action } from '../../game/core/action.js';
import type { GameService } from '../../game/core/service.js';
import type { Outcome } from '../../game/outbox/outcome.js';
import type { Subject, Topic } from '../../game/outbox/queues.js';
import type { Language } from '../../i18n/languages.js';
import type { Game } from '../../model/game.js';
import type { Render } from '../../views/view.js';
import type { DiscordTools } from '../connection/discord-tools.js';

interface Message {
  channelId: string;
  language: Language;
  view: Render;
}

export type Outgoing<Answer = never> =
  /** `game` is the game that the view shows, so that its message is kept up to date. */
  | (Message & { kind: 'post'; game?: Game })
  | (Message & { kind: 'edit'; messageId: string })
  /** Anything else, such as giving a role. It must be safe to repeat. */
  | {
      kind: 'request';
      send(discord: DiscordTools): Promise<{ status: 'answered'; answer: Answer } | { status: 'failed' }>;
    };

/** Turns a topic's outbox items into what is sent. `id` is the record's, as given to `action.outbox.add`. */
export interface Composer<S extends Subject = Subject, Answer = unknown> {
  topic: Topic<S>;
  /** Commits whatever is overdue and would change what is said. No lock is held. */
  prepare?(service: GameService, id: string): Promise<void>;
  /** Called just before each try, to say what is true then. Returning nothing drops an item that is stale. */
  compose(action: Action, id: string, subject: S): Promise<Outgoing<Answer> | undefined>;
  /** It may add further items. */
  onOutcome?(action: Action, id: string, subject: S, outcome: Outcome<Answer>): Promise<void>;
}
