import type { BattleHooks } from '../../../game/core/action.js';
import { playersOf } from '../../../game/players/results.js';
import { mayStillScore } from '../model/run.js';
import { weekEndsAt } from '../model/weeks.js';
import { expeditionRuns, expeditionWeeks } from '../store/tables.js';
import { expeditionData } from './data.js';
import { expeditionLadder } from './ladder.js';
import { loadRun } from './progress.js';
import { recordStage } from './results.js';
import { keepWeeks } from './weeks.js';

export const expeditionHooks: BattleHooks<'expedition'> = {
  ladder: expeditionLadder,
  tables: [expeditionWeeks, expeditionRuns],

  async onEnd(action, game, { battle }) {
    for (const { member } of await playersOf(action, game)) await recordStage(action, member.id, game, battle);
  },

  async withholdsAdvice(action, { purpose: { week } }) {
    return action.now < weekEndsAt(week) && mayStillScore(await loadRun(action), week);
  },

  upkeep: keepWeeks,

  data: expeditionData,
};
