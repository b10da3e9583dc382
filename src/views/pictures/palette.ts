import { difference } from './colours.js';

const MOST_COLOURS = 256;

/** A picture's colours, as 0xRRGGBB, in the order in which they were first used. */
export class Palette {
  readonly colours: number[] = [];
  readonly #indexes = new Map<number, number>();

  constructor(colours: readonly number[] = []) {
    for (const colour of colours) this.indexOf(colour);
  }

  /** Once the palette is full, a new colour gets the nearest that it has. */
  indexOf(colour: number): number {
    let index = this.#indexes.get(colour);
    if (index === undefined) {
      index = this.colours.length < MOST_COLOURS ? this.colours.push(colour) - 1 : nearest(this.colours, colour);
      this.#indexes.set(colour, index);
    }
    return index;
  }
}

export function nearest(colours: readonly number[], colour: number): number {
  let best = 0;
  let least = Infinity;
  for (let index = 0; index < colours.length; index++) {
    const distance = difference(colours[index]!, colour);
    if (distance >= least) continue;
    best = index;
    least = distance;
  }
  return best;
}
