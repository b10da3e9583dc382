import type { BattleHooks } from '../../../game/core/action.js';
import { retryFrom } from './retry.js';

export const retryHooks: BattleHooks<'retry'> = {
  rematch: (action, { id, purpose }, replacing) => retryFrom(action, id, purpose.fromTurn, replacing),
};
