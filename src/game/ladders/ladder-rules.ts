import type { LadderPage } from '../../model/ladder.js';
import type { Standing } from '../../model/standing.js';
import type { Trainer } from '../../model/trainer.js';
import type { Reader } from '../../store/store.js';
import type { Resets } from '../../store/tables/ladder.js';

/** The one period of a ladder that never starts afresh. */
export const ALL_TIME = '';

/** A member's score in each period in which they are to be listed. Higher is better, element by element. */
export type Scores = Record<string, number[]>;

/** What a member's scores on one server are worked out from. */
export interface Entrant {
  /** None for a profile that is read outside a server. */
  serverId: string | undefined;
  userId: string;
  trainer: Trainer;
  standing: Standing;
  resets: Resets;
  /** For a mode that keeps its scores in a table of its own. */
  reader: Reader;
  now: number;
}

/** A row of the table of ladders. */
export interface LadderRules {
  /** Must depend only on what is stored, and name only a few periods. Call `publishEverywhere` when it changes. */
  scores(entrant: Entrant): Scores | Promise<Scores>;
  /** The period that `/ladder` shows. Each has a board of its own, so starting afresh writes nothing. */
  periodAt?(now: number): string;
  /** Set if its periods include the seasons, whose boards are kept and give podiums. `only` has no all-time board. */
  seasons?: LadderPage['seasons'];
  /** The period whose best `/ladder` also names. */
  previousPeriodAt?(now: number): string;
  /** Whether `/trainer` shows a member's score in the present period, wherever they earned it. */
  isOnProfile?: boolean;
  /** How many of a score's elements decide a place, if not all. */
  decidedBy?: number;
  /** Whether a score may stand on the podium, if not all may. */
  qualifies?: (score: number[]) => boolean;
}
