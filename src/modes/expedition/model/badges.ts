import { GOALS } from '../../../model/collection/badges.js';
import { collectionOf, type Collector, grantShiny, reachBadge } from '../../../model/collection/collection.js';

interface FinishedRun {
  /** Written so that later weeks sort after earlier ones, as `2027-W03`. */
  week: string;
  stagesCleared: number;
  livesLost: number;
}

/** For a scored run that ended within its week. */
export function rewardExpedition(trainer: Collector, { week, stagesCleared, livesLost }: FinishedRun): void {
  reachBadge(trainer, 'scout', stagesCleared);
  reachBadge(trainer, 'explorer', stagesCleared);
  if (stagesCleared < GOALS.explorer) return;
  if (livesLost === 0) reachBadge(trainer, 'unscathed');
  if (grantShiny(trainer, 'expedition', week)) {
    reachBadge(trainer, 'pathfinder', (collectionOf(trainer).progress.pathfinder ?? 0) + 1);
  }
}
