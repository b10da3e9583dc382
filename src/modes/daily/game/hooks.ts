import type { BattleHooks } from '../../../game/core/action.js';
import { playersOf } from '../../../game/players/results.js';
import { currentTurn } from '../../../model/battle.js';
import { dayOf, days } from '../../../model/days.js';
import type { BattleGame } from '../../../model/game.js';
import { isPuzzleOpen } from '../model/purpose.js';
import { dailyPuzzles } from '../store/tables.js';
import { attemptAt } from './daily.js';
import { dailyData } from './data.js';
import { dailyLadder } from './ladder.js';
import { sweepPuzzles } from './puzzles.js';
import { countAttempt, recordSolve } from './streaks.js';

export const dailyHooks: BattleHooks<'daily'> = {
  ladder: dailyLadder,
  tables: [dailyPuzzles],

  async onMove(action, game) {
    if (currentTurn(game) === 1 && !game.purpose.earlier) await countAttempt(action, game.purpose.date);
  },

  async onEnd(action, game, { result }) {
    for (const { side, member } of await playersOf(action, game)) {
      if (result.winner === side) game.purpose.solve = await recordSolve(action, member, game.purpose);
    }
  },

  /** Just after midnight, yesterday's attempt still counts. */
  async resumable(action) {
    const attempts: BattleGame[] = [];
    for (const date of [dayOf(action.now), dayOf(action.now - days(1))]) {
      const attempt = isPuzzleOpen(date, action.now) && (await attemptAt(action, date));
      if (attempt) attempts.push(attempt);
    }
    return attempts;
  },

  upkeep: sweepPuzzles,

  data: dailyData,
};
