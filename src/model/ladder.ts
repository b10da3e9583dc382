import { MODE_LADDERS } from '../modes/records.js';
import { RATED_LADDERS, type RatedLadder, type Rating } from './standing.js';

export const LADDERS = [...RATED_LADDERS, ...MODE_LADDERS.keys()] as const;

export type LadderName = (typeof LADDERS)[number];

export const PODIUM_PLACES = 3;

export function isRatedLadder(name: string): name is RatedLadder {
  return RATED_LADDERS.some((rated) => rated === name);
}

export interface LadderRow {
  /** Equal scores share a place, and the next is skipped. */
  place: number;
  /** Undefined for someone whose data is gone. */
  name: string | undefined;
  score: number[];
  onPodium: boolean;
}

/** Why the reader is not on a ladder. */
export type Absence = 'no-score' | 'not-played-here' | 'hidden' | 'banned';

export interface LadderPage {
  ladder: LadderName;
  /** Whether the ladder has seasons: beside all time, or in its place. */
  seasons: 'also' | 'only' | undefined;
  /** Set when a season is shown. */
  season: string | undefined;
  now: number;
  /** Counted from 0. */
  page: number;
  pages: number;
  total: number;
  rows: LadderRow[];
  own: (LadderRow & { page: number }) | Absence;
  /** The first few who share first place in the period before, on a ladder that names them. */
  previousBest: LadderRow[];
}

export interface Podium {
  ladder: LadderName;
  season: string;
  place: number;
}

/** A trainer's rated play on one server. */
export interface RatedRecord extends Partial<Record<RatedLadder, Rating>> {
  /** In seasons that are over, the latest first. */
  podiums: Podium[];
}
