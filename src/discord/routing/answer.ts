import type { Played } from '../../game/core/played.js';
import type { Language } from '../../i18n/languages.js';
import type { Game } from '../../model/game.js';
import type { Reason } from '../../model/reasons.js';
import { gameView } from '../../views/game.js';
import type { Render } from '../../views/view.js';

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
  /** Shown to the caller in private, afterwards. */
  aside?: Render;
  /** Posted for everyone, afterwards. A line that pings a player about the game is removed once they have come. */
  announcement?: Render;
  /** For a private message that a later answer `leaves`. Only the token of an answer to it can edit it. */
  keepsToken?: boolean;
  /** What the clicked private message becomes, when the answer is a new one. Best effort. */
  leaves?: Render;
}

export function showGame(to: Destination, { game, notice }: Played): Answer {
  return { to, view: (t) => gameView(t, game), game, notice };
}
