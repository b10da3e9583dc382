import { towerRuns } from '../../../store/tables/tower.js';
import type { Mode } from '../../core/mode.js';
import { recordByUser } from '../../core/personal-data.js';
import { playersOf } from '../../players/results.js';
import { recordTowerBattle } from './results.js';

export const towerMode: Mode<'tower'> = {
  async onEnd(action, game, { battle, result }) {
    for (const { member } of await playersOf(action, game)) {
      Object.assign(game.purpose, await recordTowerBattle(action, game, member, battle, result));
    }
  },

  data: recordByUser('towerRun', towerRuns),
};
