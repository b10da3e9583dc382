import type { Mode } from '../../../game/core/mode.js';
import { recordByUser } from '../../../game/core/personal-data.js';
import { playersOf } from '../../../game/players/results.js';
import { towerRuns } from '../store/tables.js';
import { recordTowerBattle } from './results.js';

export const towerHooks: Mode<'tower'> = {
  async onEnd(action, game, { battle, result }) {
    for (const { member } of await playersOf(action, game)) {
      Object.assign(game.purpose, await recordTowerBattle(action, game, member, battle, result));
    }
  },

  data: recordByUser('towerRun', towerRuns),
};
