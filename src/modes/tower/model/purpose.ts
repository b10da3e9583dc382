import { z } from 'zod';
import { ENEMIES_TO_ADVANCE, TOP_FLOOR, type Tower } from '../../../engine/tower.js';
import { chart, contender, species } from '../../../model/compact.js';
import { count, rules } from '../../../model/fields.js';
import { type ModeFacts, SOLO } from '../../../model/mode-facts.js';

export const towerPurpose = z.object({
  type: z.literal('tower'),
  runId: z.string(),
  floor: count,
  number: count,
  /** As the run stands: before the battle while it lasts, and after it once it is over. */
  lives: count,
  enemyLives: z.array(count),
  enemiesDefeated: count,
  /** On a battle that clears the top floor: the battle count that the ladder holds. */
  ladderBattles: count.optional(),
});
export type TowerPurpose = z.infer<typeof towerPurpose>;

export function towerFacts(): ModeFacts {
  return {
    paysGains: true,
    mustEnd: true,
    private: false,
    reviewable: true,
    rematch: false,
    ...SOLO,
  };
}

export const towerRun = z.object({
  id: z.string(),
  floor: z.int().min(1),
  lineUp: z.array(species).min(1),
  rules,
  chart,
  tower: z.object({
    lives: count,
    enemies: z.array(z.tuple([count, contender]).transform(([lives, enemy]) => ({ lives, ...enemy }))).min(1),
    next: count,
    enemiesDefeated: count,
  }),
  /** Battles started in this run. */
  battles: count,
  latestBattle: z.string().optional(),
});

export type TowerRun = z.infer<typeof towerRun>;

export interface TowerScore {
  lives: number;
  enemyLives: number[];
  enemiesDefeated: number;
}

export function scoreOf({ lives, enemies, enemiesDefeated }: Tower): TowerScore {
  return { lives, enemyLives: enemies.map((enemy) => enemy.lives), enemiesDefeated };
}

export function opensNextFloor(floor: number, enemies: number): boolean {
  return enemies >= ENEMIES_TO_ADVANCE && floor < TOP_FLOOR;
}

export function enemyLivesLeft({ enemyLives }: TowerScore): number {
  return enemyLives.reduce((sum, lives) => sum + lives, 0);
}

export function reachedTop(floor: number, score: TowerScore): boolean {
  const isCleared = score.lives > 0 && enemyLivesLeft(score) === 0;
  return floor === TOP_FLOOR && isCleared && score.enemyLives.length >= ENEMIES_TO_ADVANCE;
}

export const towerRecord = { purpose: towerPurpose, facts: towerFacts, ladder: 'tower' } as const;
