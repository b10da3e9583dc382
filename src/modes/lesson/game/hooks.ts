import type { BattleHooks } from '../../../game/core/action.js';
import { recordByUser } from '../../../game/core/personal-data.js';
import { playersOf } from '../../../game/players/results.js';
import { reachBadge } from '../../../model/collection/collection.js';
import { lessonRecords } from '../store/tables.js';
import { lessonsPassedBy, lessonUnderWay } from './lessons.js';

export const lessonHooks: BattleHooks<'lesson'> = {
  tables: [lessonRecords],

  async onEnd(action, game, { result }) {
    for (const { side, member, trainer } of await playersOf(action, game)) {
      if (result.winner !== side) continue;
      const passed = [...new Set([...(await lessonsPassedBy(action, member.id)), game.purpose.lesson])];
      action.transaction.set(lessonRecords, member.id, passed);
      reachBadge(trainer, 'graduate', passed.length);
    }
  },

  async resumable(action) {
    const live = await lessonUnderWay(action);
    return live ? [live] : [];
  },

  data: recordByUser('lessonsPassed', lessonRecords),
};
