import { chartText, contenderText, speciesText } from '../../../model/compact.js';
import type { Table } from '../../../store/store.js';
import { towerRun, type TowerRun } from '../model/purpose.js';

/** A user's present or latest run, by user id. */
export const towerRuns: Table<TowerRun> = {
  name: 'tower',
  version: 1,
  schema: towerRun,
  toStored: (value) => ({
    ...value,
    lineUp: value.lineUp.map(speciesText),
    chart: chartText(value.chart),
    tower: { ...value.tower, enemies: value.tower.enemies.map((enemy) => [enemy.lives, contenderText(enemy)]) },
  }),
};
