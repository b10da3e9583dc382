import type { Rewards } from '../../../model/collection/collection.js';
import type { BattleGame } from '../../../model/game.js';
import { type Character, TRAINER_CLASSES } from '../../../model/seat.js';
import type { Run, Score } from './records.js';
import type { Route, Twist } from './rules.js';
import { weekEndsAt } from './weeks.js';

export const SCORED_ATTEMPTS = 3;

/** A week as its players may see it: without its line. */
export interface Trip {
  week: string;
  twist: Twist;
  route: Route;
  now: number;
  /** The week before this one, if its line can be shown. */
  lastWeek: string | undefined;
}

export interface Lobby extends Trip {
  at: 'lobby';
  attempt: number;
  best: Score | undefined;
}

export interface Underway extends Trip {
  at: 'run';
  run: Run;
  /** Whether the ladders of the server that the click came from list this player. */
  isListedHere: boolean;
  /** What a run earned as it was given up, since no battle's result can announce it. */
  earned?: { name: string; rewards: Rewards };
}

export type Progress = Lobby | Underway | { at: 'battle'; game: BattleGame };

/** Where a run stood when a button was drawn. */
export interface RunMark {
  runId: string;
  step: number;
}

/** Whether a run counts, or would if it ended now. */
export function outcomeOf({ outcome, attempt, week }: Run, now: number): NonNullable<Run['outcome']> {
  if (outcome) return outcome;
  if (attempt > SCORED_ATTEMPTS) return 'practice';
  return now < weekEndsAt(week) ? 'scored' : 'late';
}

export function nextAttempt(latest: Run | undefined, week: string): number {
  return latest?.week === week ? latest.attempt + 1 : 1;
}

/** Whether a player could still improve their score in a week that is not over. The run under way counts. */
export function mayStillScore(latest: Run | undefined, week: string): boolean {
  if (latest?.week !== week) return true;
  return latest.attempt < SCORED_ATTEMPTS || (latest.attempt === SCORED_ATTEMPTS && !latest.outcome);
}

/** Higher is better, element by element. */
export function rankingOf({ cleared, lives, turns }: Score): number[] {
  return [cleared, lives, 0 - turns];
}

export function isBetter(score: Score, than: Score): boolean {
  return (score.cleared - than.cleared || score.lives - than.lives || than.turns - score.turns) > 0;
}

/** The classes are spread along the route, so that the last stage is always the most senior one's. */
export function foeClass({ stages }: Route, cleared: number): Character {
  return TRAINER_CLASSES[Math.round((cleared * (TRAINER_CLASSES.length - 1)) / Math.max(1, stages.length - 1))]!;
}
