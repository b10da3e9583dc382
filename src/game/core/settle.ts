import type { Result } from '../../model/game.js';
import type { Action } from './action.js';
import type { Ending } from './ending.js';
import { saveGame } from './games.js';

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
