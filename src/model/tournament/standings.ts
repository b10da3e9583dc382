import { opposite } from '../../engine/sides.js';
import { type Draw, hasTwoPlayers, isOut, type Match, matchesOf, type Seed, seeds, sideIn } from './draw.js';

export interface SwissStanding {
  seed: Seed;
  /** One for a win or a bye, and half for a draw. */
  points: number;
  /** The points of everyone met, added up. */
  buchholz: number;
  /** Wins in a battle, which byes and walkovers are not. */
  battlesWon: number;
  opponents: Seed[];
  byes: number;
  out: boolean;
}

/** Best first: by points, Buchholz, battles won and then seeding. Those who are out come last. */
export function swissStandings(draw: Draw): SwissStanding[] {
  const rows = seeds(draw).map((seed) => {
    const matches = matchesOf(draw, seed);
    const met = matches.filter(hasTwoPlayers);
    return {
      seed,
      points: matches.reduce((total, match) => total + pointsFrom(match, seed), 0),
      battlesWon: met.filter((match) => match.result?.played && match.result.winner === sideIn(match, seed)).length,
      opponents: met.map((match) => match.players[opposite(sideIn(match, seed))]),
      byes: matches.length - met.length,
      out: isOut(draw, seed),
    };
  });
  return rows
    .map((row) => ({ ...row, buchholz: row.opponents.reduce((total, seed) => total + rows[seed]!.points, 0) }))
    .sort(
      (a, b) =>
        Number(a.out) - Number(b.out) ||
        b.points - a.points ||
        b.buchholz - a.buchholz ||
        b.battlesWon - a.battlesWon ||
        a.seed - b.seed,
    );
}

function pointsFrom(match: Match, seed: Seed): number {
  if (!hasTwoPlayers(match)) return 1;
  if (match.result?.winner === sideIn(match, seed)) return 1;
  return match.result?.played && match.result.winner === null ? 0.5 : 0;
}
