import type { BattleGame, Game } from '../../model/game.js';
import type { Reason } from '../../model/reasons.js';

/** A game as it stands after a click, and why the click changed nothing, if it did not. */
export interface Played<G extends Game = Game> {
  game: G;
  notice?: Reason;
}

/** What came of asking for a solo battle. */
export interface Started<G extends Game = BattleGame> extends Played<G> {
  /** The game is not the one asked for, but an unfinished one that would have to be forfeited first. */
  isInTheWay?: boolean;
}
