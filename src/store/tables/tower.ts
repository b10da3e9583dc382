import { z } from 'zod';
import type { Table } from '../store.js';
import { chart, chartText, contender, contenderText, species, speciesText } from './figures.js';
import { count, rules } from './parts.js';

const run = z.object({
  id: z.string(),
  floor: z.int().min(1),
  lineUp: z.array(species).min(1),
  rules,
  chart,
  tower: z.object({
    lives: count,
    enemies: z.array(z.tuple([count, contender]).transform(([lives, enemy]) => ({ ...enemy, lives }))).min(1),
    next: count,
    enemiesDefeated: count,
  }),
  /** Battles started in this run. */
  battles: count,
  latestBattle: z.string().optional(),
});

export type TowerRun = z.infer<typeof run>;

/** A user's present or latest run, by user id. */
export const towerRuns: Table<TowerRun> = {
  name: 'tower',
  version: 1,
  schema: run,
  toStored: (value) => ({
    ...value,
    lineUp: value.lineUp.map(speciesText),
    chart: chartText(value.chart),
    tower: { ...value.tower, enemies: value.tower.enemies.map((enemy) => [enemy.lives, contenderText(enemy)]) },
  }),
};
