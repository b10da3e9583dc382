import { ALL_TIME, type LadderRules, type Scores } from '../../../game/ladders/ladder-rules.js';

export const towerLadder: LadderRules = {
  scores({ trainer }): Scores {
    const { best } = trainer.tower;
    return best ? { [ALL_TIME]: [best.floor, -best.battles] } : {};
  },
};
