import type { Choice } from '../engine/turn.js';

/** The winning side's best Pokémon, and the foe that it had most of an edge over. */
export interface Matchup {
  mine: string;
  theirs: string;
  /** By that best Pokémon, in the whole battle. It can be 0 after an early forfeit. */
  knockouts: number;
  /** Of that best Pokémon's attacks on the other. */
  effectiveness: number;
}

/** The turn to retry, and what to do in it. */
export interface Change {
  /** Counted from 1. After a forfeit it may be the turn that was never played. */
  turn: number;
  choice: Choice;
  /** Who SPECIAL would have brought in, or who would have stayed to attack. */
  sent: string;
  /** Whether `sent` was already at the front. SPECIAL can leave the same Pokémon there. */
  stays: boolean;
}

/** Every line assumes that the opponent repeats their recorded choices turn for turn, and attacks after those. */
export type Advice =
  /** `line` is this side's choices from `turn` to the win. */
  | ({ kind: 'would-have-won'; line: string } & Change)
  /** No win was found, but this one change draws, or knocks out `extraKnockouts` more. */
  | ({ kind: 'better'; draws: boolean; extraKnockouts: number } & Change)
  /** The matchup's knockouts and effectiveness are those of `theirs`. */
  | { kind: 'no-help'; exhaustive: boolean; matchup: Matchup }
  /** The matchup's knockouts and effectiveness are those of `mine`. */
  | { kind: 'won'; matchup: Matchup }
  /** The record stops early, and attacking for `turns` more turns would have won. */
  | { kind: 'was-winning'; turns: number }
  /** The battle's mode allows no advice yet. */
  | { kind: 'withheld' }
  /** The record stops before there is anything to judge. */
  | { kind: 'too-short' };

export interface Review {
  /** Side 0's lead from -1 to 1, before turn 1 and after each turn. */
  leads: number[];
  /** Counted from 1. */
  turningPoint?: number;
  advice: Advice;
}

/** The one turn that a review stars and offers to retry: the one that its advice names, or else the turning point. */
export function keyTurn({ leads, turningPoint, advice }: Review): number | undefined {
  if (advice.kind === 'would-have-won' || advice.kind === 'better') return advice.turn;
  return advice.kind === 'was-winning' ? leads.length : turningPoint;
}
