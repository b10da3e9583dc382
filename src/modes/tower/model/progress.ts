import type { Contender } from '../../../engine/battle.js';
import type { Trainer } from '../../../model/trainer.js';
import type { TowerRun } from './purpose.js';

export interface TowerProgress {
  run: TowerRun;
  trainer: Trainer;
  player: Contender;
  gifted?: boolean;
}
