/** A source of whole numbers. Rules take one as input, so tests can script every roll. */
export interface Random {
  /** A uniform whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

const WORD = 2 ** 32;

/**
 * The sfc32 generator. The same seed and stream always give the same numbers; stored games depend on that.
 * Streams keep the parts of one game (armies, dice, each turn's computer choice) independent of each other.
 */
export function seededRandom(seed: string | number, stream: string | number = ''): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  const text = `${seed}/${stream}`;
  for (let index = 0; index < text.length; index++) {
    a ^= Math.imul(text.charCodeAt(index), 0x85ebca6b);
    next();
  }
  for (let round = 0; round < 12; round++) next();
  return { below: (bound) => Math.floor((next() / WORD) * bound) };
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
