/** A source of whole numbers. Rules take one as input, so tests can script every roll. */
export interface Random {
  /** A uniform whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

const WORD = 2 ** 32;

/** The sfc32 generator. It is a class because one shared `below` can be inlined, where a closure for each seed cannot. */
class Sfc32 implements Random {
  private a = 0x9e3779b9 | 0;
  private b = 0x243f6a88;
  private c = 0xb7e15162 | 0;
  private counter = 1;

  constructor(seed: string) {
    for (let index = 0; index < seed.length; index++) {
      this.a ^= Math.imul(seed.charCodeAt(index), 0x85ebca6b);
      this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  below(bound: number): number {
    return Math.floor(((this.next() >>> 0) / WORD) * bound);
  }

  private next(): number {
    const { a, b, c, counter } = this;
    const word = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  }
}

/**
 * The same seed and stream always give the same numbers; stored games depend on that.
 * Streams keep the parts of one game (armies, dice, each turn's computer choice) independent of each other.
 */
export function seededRandom(seed: string | number, stream: string | number = ''): Random {
  return new Sfc32(`${seed}/${stream}`);
}

export function between(random: Random, lowest: number, highest: number): number {
  return lowest + random.below(highest - lowest + 1);
}

/** A number from 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random.below(WORD) / WORD;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('Cannot pick from an empty list.');
  return items[random.below(items.length)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

/** Up to `count` items from different places in the list, in random order. Quick when `count` is small. */
export function sample<T>(random: Random, items: readonly T[], count: number): T[] {
  const places: number[] = [];
  while (places.length < Math.min(count, items.length)) {
    const place = random.below(items.length);
    if (!places.includes(place)) places.push(place);
  }
  return places.map((place) => items[place]!);
}
