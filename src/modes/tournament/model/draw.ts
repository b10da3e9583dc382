import type { Pair, Side, Winner } from '../../../engine/sides.js';

export const TOURNAMENT_FORMATS = ['swiss', 'knockout'] as const;
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

/** A player's place in the seeding, 0 being the top. */
export type Seed = number;

export interface MatchResult {
  winner: Winner;
  /** Without a battle and without a winner, both lose. */
  played: boolean;
  /** The sides that did not come. */
  missed: Side[];
}

export interface Match {
  /** A lone player has a bye. A knockout keeps even an empty match, so that the bracket holds its shape. */
  players: Pair<Seed | null>;
  result?: MatchResult;
}

/** A ban disqualifies. Format 2 kept no reason, and ranked everyone who was out as if disqualified. */
export const WITHDRAWAL_REASONS = ['left', 'disqualified', 'unrecorded'] as const;

export interface Withdrawal {
  seed: Seed;
  reason: (typeof WITHDRAWAL_REASONS)[number];
}

/** Who has met whom in a tournament, and how it went. */
export interface Draw<M extends Match = Match> {
  format: TournamentFormat;
  size: number;
  /** Those who left, or were taken out. */
  withdrawn: Withdrawal[];
  rounds: M[][];
}

const MISSES_TO_BE_DROPPED = 2;

export function seeds({ size }: Draw): Seed[] {
  return Array.from({ length: size }, (_, seed) => seed);
}

export function hasTwoPlayers<M extends Match>(match: M): match is M & { players: Pair<Seed> } {
  return !match.players.includes(null);
}

export function isPending(match: Match): boolean {
  return hasTwoPlayers(match) && !match.result;
}

export function matchesOf<M extends Match>({ rounds }: Draw<M>, seed: Seed): M[] {
  return rounds.flat().filter(({ players }) => players.includes(seed));
}

export function sideIn({ players }: Match, seed: Seed): Side {
  return players[0] === seed ? 0 : 1;
}

export function withdrawalOf({ withdrawn }: Pick<Draw, 'withdrawn'>, seed: Seed): Withdrawal | undefined {
  return withdrawn.find((withdrawal) => withdrawal.seed === seed);
}

/** Whether a player's points still count towards a place, as they do after leaving. */
export function keepsPlace(draw: Pick<Draw, 'withdrawn'>, seed: Seed): boolean {
  return (withdrawalOf(draw, seed)?.reason ?? 'left') === 'left';
}

/** Whether a player is paired no more. */
export function isOut(draw: Draw, seed: Seed): boolean {
  const misses = matchesOf(draw, seed).filter((match) => match.result?.missed.includes(sideIn(match, seed)));
  return withdrawalOf(draw, seed) !== undefined || misses.length >= MISSES_TO_BE_DROPPED;
}
