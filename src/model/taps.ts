/** Places in a list of Pokémon, counted from 0, in the order that a player tapped them. */
export type Taps = readonly number[];

/** Taps as a button's id carries them: a digit of base 36 each, since a pack may allow teams of twelve. */
export const TAPS = /^[0-9ab]{0,12}$/;

export function writeTaps(taps: Taps): string {
  return taps.map((place) => place.toString(36)).join('');
}

/** Passes over repeats, and places that a list of this size lacks. */
export function readTaps(text: string, size: number): number[] {
  return [...new Set(text.split('').map((digit) => parseInt(digit, 36)))].filter((place) => place < size);
}

/** Adds a place at the end, or takes it back if it is there. */
export function afterTap(taps: Taps, place: number): number[] {
  return taps.includes(place) ? taps.filter((each) => each !== place) : [...taps, place];
}

/** Every place: those that were tapped, then the rest as they stood. */
export function fullOrder(taps: Taps, size: number): number[] {
  return [...new Set([...taps, ...Array(size).keys()])];
}
