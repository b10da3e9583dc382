import type { BattleGame } from '../../model/game.js';
import type { ModeName } from '../../modes/records.js';
import type { Action, BattleHooks } from './action.js';

export function modeOf({ modes }: Action, game: BattleGame): BattleHooks<ModeName> {
  return modes[game.purpose.type] as BattleHooks<ModeName>;
}
