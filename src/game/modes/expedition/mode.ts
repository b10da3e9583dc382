import { mayStillScore } from '../../../model/expedition/run.js';
import { weekEndsAt } from '../../../model/expedition/weeks.js';
import type { Mode } from '../../core/mode.js';
import { playersOf } from '../../players/results.js';
import { expeditionData } from './data.js';
import { recordStage } from './results.js';
import { keepWeeks } from './weeks.js';
import { loadRun } from './whereabouts.js';

export const expeditionMode: Mode<'expedition'> = {
  async onEnd(action, game, { battle }) {
    for (const { member } of await playersOf(action, game)) await recordStage(action, member.id, game, battle);
  },

  async withholdsAdvice(action, { purpose: { week } }) {
    return action.now < weekEndsAt(week) && mayStillScore(await loadRun(action), week);
  },

  upkeep: keepWeeks,

  data: expeditionData,
};
