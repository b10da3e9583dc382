import { z } from 'zod';
import { LINE_MODES } from '../../engine/rules.js';
import { count } from '../fields.js';
import { type Badge, BADGES, GOALS } from './badges.js';

const SHINY_SOURCES = ['expedition', 'tower', 'streak'] as const;

/** What one game's end tells a player of. */
export const rewards = z.object({
  badges: z.array(z.enum(BADGES)),
  shinies: count,
  /** The evolved forms that joined their album. */
  forms: z.array(z.string()).optional(),
});

/** A trainer's badges and shinies. They are for show, and no battle reads them. */
export const collection = z.object({
  /** The nearest that they have come to each badge. At its goal it is earned. */
  progress: z.partialRecord(z.enum(BADGES), count),
  modesWon: z.array(z.enum(LINE_MODES)),
  /** Species names. */
  shinies: z.array(z.string()),
  /** Shinies earned and not yet chosen. */
  unspent: count,
  /** How many of their shinies came by luck, and not from a game's end. */
  found: count.optional(),
  /** The latest week or day for which each source gave a shiny. */
  lastShiny: z.partialRecord(z.enum(SHINY_SOURCES), z.string()),
  /** Earned, and not yet announced. */
  news: rewards.optional(),
});

export type Collection = z.infer<typeof collection>;
export type Rewards = z.infer<typeof rewards>;

/** A trainer, as far as this folder cares. */
export interface Collector {
  collection?: Collection;
}

export function collectionOf(collector: Collector): Collection {
  return (collector.collection ??= { progress: {}, modesWon: [], shinies: [], unspent: 0, lastShiny: {} });
}

export function earnedBadges({ progress }: Pick<Collection, 'progress'>): Badge[] {
  return BADGES.filter((badge) => (progress[badge] ?? 0) >= GOALS[badge]);
}

/** Earns a badge, or notes how near it is. Progress never falls, so saying it twice does no harm. */
export function reachBadge(collector: Collector, badge: Badge, reached = GOALS[badge]): void {
  const { progress } = collectionOf(collector);
  const now = Math.min(reached, GOALS[badge]);
  if (now <= (progress[badge] ?? 0)) return;
  progress[badge] = now;
  if (now === GOALS[badge]) newsOf(collector).badges.push(badge);
}

/** Gives one shiny for each occasion, and says whether this one was new. Later occasions must sort after earlier. */
export function grantShiny(collector: Collector, source: (typeof SHINY_SOURCES)[number], occasion: string): boolean {
  const own = collectionOf(collector);
  if (occasion <= (own.lastShiny[source] ?? '')) return false;
  own.lastShiny[source] = occasion;
  own.unspent++;
  newsOf(collector).shinies++;
  return true;
}

/** Makes a species shiny for nothing. If it is already, they get a spare one to choose. */
export function findShiny(collector: Collector, species: string): 'shiny' | 'spare' {
  const own = collectionOf(collector);
  own.found = (own.found ?? 0) + 1;
  if (own.shinies.includes(species)) {
    own.unspent++;
    return 'spare';
  }
  own.shinies.push(species);
  return 'shiny';
}

/** What has been earned since this was last asked. */
export function takeNews(collector: Collector): Rewards | undefined {
  const news = collector.collection?.news;
  delete collector.collection?.news;
  return news;
}

export function newsOf(collector: Collector): Rewards {
  return (collectionOf(collector).news ??= { badges: [], shinies: 0 });
}
