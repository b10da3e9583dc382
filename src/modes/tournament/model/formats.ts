import type { Draw, Match, Seed, TournamentFormat } from './draw.js';
import { knockoutRounds, knockoutWinner, pairKnockout } from './knockout.js';
import { pairSwiss, swissRounds, swissWinner } from './swiss.js';

interface FormatRules {
  rounds(size: number): number;
  /** The round that follows finished ones, or nothing if the tournament is over. */
  pair(draw: Draw): Match[] | undefined;
  /** Meaningful once the tournament is over. */
  winner(draw: Draw): Seed | undefined;
}

export const FORMAT_RULES: Record<TournamentFormat, FormatRules> = {
  swiss: { rounds: swissRounds, pair: pairSwiss, winner: swissWinner },
  knockout: { rounds: knockoutRounds, pair: pairKnockout, winner: knockoutWinner },
};
