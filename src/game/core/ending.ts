import type { Battle } from '../../engine/battle.js';
import type { BattleGame, Result, RiskGame } from '../../model/game.js';

export interface BattleEnding {
  kind: 'battle';
  game: BattleGame;
  result: Result;
  /** The last position. */
  battle: Battle;
}

export type Ending = BattleEnding | { kind: 'risk'; game: RiskGame; result: Result };
