import type { BattleHooks } from '../../../game/core/action.js';
import { openDuelLists } from '../../../store/tables/open-duels.js';

export const duelHooks: BattleHooks<'duel'> = {
  tables: [openDuelLists],

  async onEnd(_action, { purpose }, { result: { winner } }) {
    if (winner !== null) purpose.score[winner]++;
  },
};
