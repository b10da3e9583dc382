import type { LadderName } from '../../model/ladder.js';
import { dailyLadder } from '../modes/daily/ladder.js';
import { expeditionLadder } from '../modes/expedition/ladder.js';
import { towerLadder } from '../modes/tower/ladder.js';
import type { LadderRules } from './ladder-rules.js';
import { ratedLadder } from './rated-ladder.js';

export const LADDER_RULES: Record<LadderName, LadderRules> = {
  pokemon: ratedLadder('pokemon'),
  risk: ratedLadder('risk'),
  tower: towerLadder,
  daily: dailyLadder,
  expedition: expeditionLadder,
};
