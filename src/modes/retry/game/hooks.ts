import type { Mode } from '../../../game/core/mode.js';
import { retryFrom } from './retry.js';

export const retryHooks: Mode<'retry'> = {
  rematch: (action, { id, purpose }, replacing) => retryFrom(action, id, purpose.fromTurn, replacing),
};
