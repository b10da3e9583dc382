export interface Solution {
  /** What the turn is worth when both sides play their best. */
  value: number;
  /** How often to choose SPECIAL, from 0 to 1. */
  special: number;
}

/** Payoffs, with our choice first and the foe's second: ATTACK/ATTACK, ATTACK/SPECIAL, SPECIAL/ATTACK, SPECIAL/SPECIAL. */
export type Payoffs = readonly [number, number, number, number];

/** Solves a zero-sum 2x2 game. It attacks when the choices are equally good. */
export function solveGame(payoffs: Payoffs): Solution {
  const [aa, as, sa, ss] = payoffs;
  const attackFloor = Math.min(aa, as);
  const specialFloor = Math.min(sa, ss);
  const floor = Math.max(attackFloor, specialFloor);
  const ceiling = Math.min(Math.max(aa, sa), Math.max(as, ss));
  if (floor >= ceiling) return { value: floor, special: specialFloor > attackFloor ? 1 : 0 };
  // With no saddle point, mix so that the foe gains nothing by either choice.
  const special = (aa - as) / (aa - as + (ss - sa));
  return { value: aa + special * (sa - aa), special };
}
