import { opposite } from '../../../engine/sides.js';
import {
  type Draw,
  hasTwoPlayers,
  isOut,
  keepsPlace,
  type Match,
  matchesOf,
  type Seed,
  seeds,
  sideIn,
} from './draw.js';

const DRAW_POINTS = 0.5;

export interface SwissStanding {
  seed: Seed;
  /** One for a win or a bye, and half for a draw. */
  points: number;
  /** The points of everyone met, added up, with a dummy opponent for each unplayed round. */
  buchholz: number;
  /** Wins in a battle, which byes and walkovers are not. */
  battlesWon: number;
  opponents: Seed[];
  byes: number;
  out: boolean;
  keepsPlace: boolean;
}

/** Best first: by points, Buchholz, battles won and then seeding. The disqualified come last. */
export function swissStandings(draw: Draw): SwissStanding[] {
  const points = seeds(draw).map((seed) => pointsOf(draw, seed));
  const asOpponent = seeds(draw).map((seed) => pointsAsOpponent(draw, seed, points[seed]!));
  const rows = seeds(draw).map((seed) => {
    const matches = matchesOf(draw, seed);
    const met = matches.filter(hasTwoPlayers);
    return {
      seed,
      points: points[seed]!,
      buchholz: buchholzOf(draw, seed, points[seed]!, asOpponent),
      battlesWon: met.filter((match) => match.result?.played && match.result.winner === sideIn(match, seed)).length,
      opponents: met.map((match) => match.players[opposite(sideIn(match, seed))]),
      byes: matches.length - met.length,
      out: isOut(draw, seed),
      keepsPlace: keepsPlace(draw, seed),
    };
  });
  return rows.sort(
    (a, b) =>
      Number(b.keepsPlace) - Number(a.keepsPlace) ||
      b.points - a.points ||
      b.buchholz - a.buchholz ||
      b.battlesWon - a.battlesWon ||
      a.seed - b.seed,
  );
}

/** By article 16 of FIDE's tie-break regulations (C.07), in the edition of 1 March 2026. */
function buchholzOf(draw: Draw, seed: Seed, own: number, asOpponent: number[]): number {
  // An unplayed round counts as an opponent on the player's own points, up to a cap.
  const unpaired = Math.min(own, DRAW_POINTS * draw.rounds.length);
  return draw.rounds.reduce((total, round) => {
    const match = round.find(({ players }) => players.includes(seed));
    if (!match || !hasTwoPlayers(match)) return total + unpaired;
    if (!match.result) return total;
    const theirs = asOpponent[match.players[opposite(sideIn(match, seed))]]!;
    return total + (match.result.played ? theirs : Math.min(own, theirs));
  }, 0);
}

/** Each round after a player went out counts as a draw, so that leaving does not sink those who met them. */
function pointsAsOpponent(draw: Draw, seed: Seed, points: number): number {
  return points + DRAW_POINTS * (draw.rounds.length - matchesOf(draw, seed).length);
}

function pointsOf(draw: Draw, seed: Seed): number {
  return matchesOf(draw, seed).reduce((total, match) => total + pointsFrom(match, seed), 0);
}

function pointsFrom(match: Match, seed: Seed): number {
  if (!hasTwoPlayers(match)) return 1;
  if (match.result?.winner === sideIn(match, seed)) return 1;
  return match.result?.played && match.result.winner === null ? DRAW_POINTS : 0;
}
