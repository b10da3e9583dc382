import { type Battle, type BattleSide, isOver, winnerOf } from '../engine/battle.js';
import { opposite, type Side } from '../engine/sides.js';

/** A rough worth of a side's living Pokémon: how long they last and how hard they hit, types aside. */
export function strength({ line, percent }: BattleSide): number {
  let total = 0;
  for (const { hp, attack, defence } of line) total += Math.sqrt(hp * (attack + defence + 1) * percent);
  return total;
}

/** Side 0's lead, from -1 when it has lost to 1 when it has won. */
export function lead({ sides }: Battle): number {
  const zero = strength(sides[0]);
  const one = strength(sides[1]);
  return zero === one ? 0 : (zero - one) / (zero + one);
}

/** Against a margin of one whole team. A wide win is worth more than a narrow one, since it survives surprises. */
const WORTH_OF_A_WIN = 0.5;

/** How good a position is for a side. `scale` is a team's strength when the search began. */
export function score(battle: Battle, side: Side, scale: number): number {
  const margin = (strength(battle.sides[side]) - strength(battle.sides[opposite(side)])) / scale;
  const winner = isOver(battle) ? winnerOf(battle) : null;
  if (winner === null) return margin;
  return margin + (winner === side ? WORTH_OF_A_WIN : -WORTH_OF_A_WIN);
}
