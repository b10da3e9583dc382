import { TOP_FLOOR } from '../../engine/tower.js';
import type { Trainer } from '../trainer.js';
import { type Collection, collectionOf, type Collector, grantShiny, reachBadge, takeNews } from './collection.js';

const DAYS_A_SHINY = 7;
/** Friday's puzzle, and the weekend's. */
const INSIGHT_STARS = 5;

type TrainerRecord = Collector & Pick<Trainer, 'pokemon' | 'pokedex' | 'tower' | 'daily'>;

/** Awards whatever a trainer's record proves. Wins against members prove nothing, since they may be forfeits. */
export function rewardRecord(trainer: TrainerRecord): void {
  const { pokemon, pokedex, tower, daily } = trainer;
  const raised = Object.entries(pokemon).flatMap(([key, [level]]) => (level > 1 ? key.split('#')[0]! : []));
  reachBadge(trainer, 'breeder', new Set(raised).size);
  reachBadge(trainer, 'pokedex', pokedex.length);

  const floor = tower.best?.floor ?? 0;
  if (tower.cleared > 0) reachBadge(trainer, 'first-win');
  for (const badge of ['climber', 'high-rise', 'summit'] as const) reachBadge(trainer, badge, floor);
  if (floor >= TOP_FLOOR) grantShiny(trainer, 'tower', 'top');

  for (const badge of ['week-streak', 'month-streak'] as const) reachBadge(trainer, badge, daily.bestStreak);
  const { solved } = daily;
  if (!solved) return;
  if (solved.attempts === 1 && solved.stars >= INSIGHT_STARS) reachBadge(trainer, 'insight');
  if (solved.streak > 0 && solved.streak % DAYS_A_SHINY === 0) grantShiny(trainer, 'streak', solved.date);
}

/** What a trainer from before there were badges starts with, unannounced. */
export function provenCollection(record: TrainerRecord): Collection {
  const trainer = { ...record };
  rewardRecord(trainer);
  takeNews(trainer);
  const collection = collectionOf(trainer);
  const { bestStreak, solved } = record.daily;
  // A latest streak that is shorter than the best is a second one.
  const streaks = [bestStreak, solved && solved.streak < bestStreak ? solved.streak : 0];
  collection.unspent = streaks.reduce(
    (sum, days) => sum + Math.floor(days / DAYS_A_SHINY),
    collection.lastShiny.tower ? 1 : 0,
  );
  return collection;
}
