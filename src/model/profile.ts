import type { Contender } from '../engine/battle.js';
import type { LadderName, RatedRecord } from './ladder.js';
import type { Collection } from './collection/collection.js';
import type { Trainer } from './trainer.js';

/** What anyone may see of a trainer. The ranked team is not part of it. */
export interface Profile extends Pick<Trainer, 'record' | 'risk' | 'tower'> {
  name: string;
  contender: Contender;
  collection: Collection;
  streak: number;
  bestStreak: number;
  /** On the ladders that ask to be shown here. */
  scores: { ladder: LadderName; score: number[] | undefined }[];
  standing: RatedRecord | undefined;
}
