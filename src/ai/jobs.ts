import { type Battle, cloneBattle } from '../engine/battle.js';
import { seededRandom } from '../engine/random.js';
import type { Side } from '../engine/sides.js';
import type { Choice } from '../engine/turn.js';
import type { Difficulty } from '../model/seat.js';
import { deal } from './deal.js';
import { chooseArmy } from './draft.js';
import { favourite } from './favourite.js';
import { riskOdds } from './odds.js';
import { chooseMove } from './opponent.js';
import { findPool } from './pool.js';
import { reviewBattle } from './review.js';
import type { Computation } from './scheduler.js';
import { upsetOdds } from './upset.js';

/** The searches, on data that can cross to another thread. A battle is cloned to regain the shapes that the engine is quick on. */
export const JOBS = {
  move: (battle: Battle, side: Side, difficulty: Difficulty, seed: string, foeChoices: string): Computation<Choice> =>
    chooseMove(cloneBattle(battle), side, difficulty, seededRandom(seed, battle.turns), foeChoices),
  odds: riskOdds,
  upset: upsetOdds,
  army: chooseArmy,
  review: reviewBattle,
  deal,
  pool: findPool,
  favourite,
};

type Shared = typeof JOBS;

/** A mode adds its own in `src/modes/<mode>/ai/jobs.ts`, each named `<mode>/<job>`. */
export interface Jobs extends Shared {}
export type JobName = keyof Jobs;
export type JobResult<N extends JobName> = ReturnType<Jobs[N]> extends Computation<infer R> ? R : never;
