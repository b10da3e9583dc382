import type { Choice } from '../engine/turn.js';
import type { Translator } from '../i18n/translator.js';
import type { BattleGame, Result } from '../model/game.js';
import type { Scene } from './pictures/scene.js';
import type { Button } from './view.js';

/** What a mode says and offers once its battle is over, beside what its facts allow: Rematch, Log and the rest. */
export interface EndScreen {
  text?: string;
  buttons: Button[];
  /** In place of the battle's last moment. */
  scene?: Scene;
}

/** How a mode's battles look. Whatever is left out is as in a friendly challenge. */
export interface ModeView<G extends BattleGame = BattleGame> {
  /** Names the battle on its message, in its log and in the history. */
  title(t: Translator, game: G): string;
  colour?: number;
  /** The words for the ladder that its record names. */
  board?(t: Translator): Board;
  backdrop?(game: G): 'grass' | 'tower' | 'arena';
  /** Heads every live turn, so keep it to a line or two. */
  brief?(t: Translator, game: G): string | undefined;
  /** What the computer will choose, in a mode that makes no secret of it. It stands in for who has chosen. */
  foeChoice?(game: G): Choice;
  /** Closes every live turn, in place of who has chosen. */
  prompt?(t: Translator, game: G): string | undefined;
  /** In place of Auto and Forfeit. */
  buttons?(t: Translator, game: G): Button[];
  /** Its brief explains the game, so the usual notes for a newcomer are left out. */
  teaches?: boolean;
  /** Each live turn shows who is in line, for a mode that is won by thinking ahead. */
  showsLines?: boolean;
  /** A sentence for Forfeit's question. Without it, a forfeit is said to be free. */
  forfeitCost?(t: Translator, game: G): string;
  /** In place of the usual line on who won, for a battle that the mode itself ended. */
  verdict?(t: Translator, game: G, result: Result): string | undefined;
  ending?(t: Translator, game: G, result: Result): EndScreen;
}

/** The words for one ladder. */
export interface Board {
  title: string;
  wayIn: string;
  note: string;
  score(score: number[]): string;
  /** Heads the best of the period before, on a ladder that names them. */
  previousBest?: string;
}
