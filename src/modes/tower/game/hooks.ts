import type { BattleHooks } from '../../../game/core/action.js';
import { recordByUser } from '../../../game/core/personal-data.js';
import { playersOf } from '../../../game/players/results.js';
import { towerRuns } from '../store/tables.js';
import { towerLadder } from './ladder.js';
import { recordTowerBattle } from './results.js';

export const towerHooks: BattleHooks<'tower'> = {
  ladder: towerLadder,
  tables: [towerRuns],

  async onEnd(action, game, { battle, result }) {
    for (const { member } of await playersOf(action, game)) {
      Object.assign(game.purpose, await recordTowerBattle(action, game, member, battle, result));
    }
  },

  data: recordByUser('towerRun', towerRuns),
};
