import type { Battle } from '../../engine/battle.js';
import type { BattleGame, Result, RiskGame } from '../../model/game.js';
import { saveGame } from './games.js';
import type { Action } from './service.js';

export interface BattleEnding {
  game: BattleGame;
  result: Result;
  /** The last position. */
  battle: Battle;
}

export type Ending = BattleEnding | { game: RiskGame; result: Result; battle?: undefined };

/** Hears of every game's end, in the commit that ends it. It may add to the result. */
export type Listener = (action: Action, ending: Ending) => Promise<void>;

export function voidResult(): Result {
  return { winner: null, forfeit: false, void: true };
}

/** Ends a battle or a Risk match, however that came about, and tells everything that it touches. */
export async function settle(action: Action, ending: Ending): Promise<void> {
  const { game, result } = ending;
  game.result = result;
  delete game.deadline;
  saveGame(action, game);
  for (const listener of action.listeners) await listener(action, ending);
}
