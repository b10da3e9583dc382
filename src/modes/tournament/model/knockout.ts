import { type Draw, hasTwoPlayers, isOut, type Match, type Seed } from './draw.js';

export function knockoutRounds(size: number): number {
  return Math.ceil(Math.log2(size));
}

/** The next round, or nothing if the tournament is over. */
export function pairKnockout(draw: Draw): Match[] | undefined {
  if (draw.rounds.length >= knockoutRounds(draw.size)) return undefined;
  const last = draw.rounds.at(-1);
  const slots = (last ? last.map(advancing) : bracketOrder(knockoutRounds(draw.size))).map((seed) =>
    seed !== null && seed < draw.size && !isOut(draw, seed) ? seed : null,
  );
  return Array.from({ length: slots.length / 2 }, (_, at) => ({ players: [slots[2 * at]!, slots[2 * at + 1]!] }));
}

export function knockoutWinner(draw: Draw): Seed | undefined {
  const winner = advancing(draw.rounds.at(-1)![0]!);
  return winner === null || isOut(draw, winner) ? undefined : winner;
}

/** Who goes through from a finished match. A drawn battle goes to the higher seed, so that a round always ends. */
export function advancing(match: Match): Seed | null {
  const { players, result } = match;
  if (!hasTwoPlayers(match)) return players[0] ?? players[1];
  if (!result) return null;
  if (result.winner !== null) return players[result.winner];
  return result.played ? Math.min(...match.players) : null;
}

/** The top two seeds can meet only in the final, the top four only in the round before, and so on. */
function bracketOrder(rounds: number): Seed[] {
  return rounds === 0 ? [0] : bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}
