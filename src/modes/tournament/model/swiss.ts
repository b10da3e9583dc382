import blossom from 'edmonds-blossom-fixed';
import type { Draw, Match, Seed } from './draw.js';
import { type SwissStanding, swissStandings } from './standings.js';

const FEWEST_ROUNDS = 3;
// Each cost outweighs everything after it, summed over a full field.
const COST_OF_A_REPEAT = 1e10;
const COST_OF_A_HALF_POINT_GAP = 1e4;
const NO_COST = 1e11;

/** Enough rounds to leave one player unbeaten, and a few even for a small field, while there is someone new to meet. */
export function swissRounds(size: number): number {
  const roundRobin = size % 2 === 0 ? size - 1 : size;
  return Math.min(roundRobin, Math.max(FEWEST_ROUNDS, Math.ceil(Math.log2(size))));
}

/** The next round, or nothing if the tournament is over. */
export function pairSwiss(draw: Draw): Match[] | undefined {
  const field = swissStandings(draw).filter(({ out }) => !out);
  if (field.length < 2 || draw.rounds.length >= swissRounds(draw.size)) return undefined;
  const mates = blossom([...meetings(field), ...byes(field)], true);
  return field
    .flatMap(({ seed }, place): Match[] =>
      mates[place]! > place ? [{ players: [seed, field[mates[place]!]?.seed ?? null] }] : [],
    )
    .sort((a, b) => Number(a.players[1] === null) - Number(b.players[1] === null));
}

export function swissWinner(draw: Draw): Seed | undefined {
  return swissStandings(draw).find(({ keepsPlace }) => keepsPlace)?.seed;
}

type Edge = [place: number, place: number, weight: number];

/** Among players on equal points, the top half meets the bottom half. */
function meetings(field: SwissStanding[]): Edge[] {
  return field.flatMap((one, upper) => {
    const halfTheGroup = field.filter(({ points }) => points === one.points).length >> 1;
    return field.slice(upper + 1).map((other, between): Edge => {
      const repeat = one.opponents.includes(other.seed) ? COST_OF_A_REPEAT : 0;
      const gap = (2 * (one.points - other.points)) ** 2 * COST_OF_A_HALF_POINT_GAP;
      return [upper, upper + 1 + between, NO_COST - repeat - gap - Math.abs(between + 1 - halfTheGroup)];
    });
  });
}

/** The bye is one more player, below the last, whom only those with the fewest byes may meet. */
function byes(field: SwissStanding[]): Edge[] {
  if (field.length % 2 === 0) return [];
  const fewest = Math.min(...field.map((player) => player.byes));
  return field.flatMap((player, place): Edge[] => {
    const cost = (2 * player.points + 1) ** 2 * COST_OF_A_HALF_POINT_GAP + (field.length - place) * field.length;
    return player.byes === fewest ? [[place, field.length, NO_COST - cost]] : [];
  });
}
