export type Side = 0 | 1;
export type Pair<T> = [T, T];
/** The side that won, or null for a draw. */
export type Winner = Side | null;

export const SIDES: readonly [0, 1] = [0, 1];

export function opposite(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function bothSides<T>(make: (side: Side) => T): Pair<T> {
  return [make(0), make(1)];
}
