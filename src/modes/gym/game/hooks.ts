import type { BattleHooks } from '../../../game/core/action.js';
import { gymCareers, gymTable } from '../store/tables.js';
import { gymLadder, notePlay } from './careers.js';
import { gymData } from './data.js';
import { checkGyms, dropHolder } from './reigns.js';

export const gymHooks: BattleHooks<'gym'> = {
  ladder: gymLadder,
  tables: [gymTable, gymCareers],
  checkClock: checkGyms,
  onBan: dropHolder,
  onAnyEnd: notePlay,
  data: gymData,
};
