import type { LadderName } from '../../model/ladder.js';
import { dailyLadder } from '../../modes/daily/game/ladder.js';
import { expeditionLadder } from '../../modes/expedition/game/ladder.js';
import { towerLadder } from '../../modes/tower/game/ladder.js';
import type { LadderRules } from './ladder-rules.js';
import { ratedLadder } from './rated-ladder.js';

export const LADDER_RULES: Record<LadderName, LadderRules> = {
  pokemon: ratedLadder('pokemon'),
  risk: ratedLadder('risk'),
  tower: towerLadder,
  daily: dailyLadder,
  expedition: expeditionLadder,
};
