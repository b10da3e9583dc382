// Writes a zlib stream (RFC 1950 and 1951) from runs of one byte. zlib itself works through every byte, which was half
// of a picture's cost; this pays once for a run, however long.

const END_OF_BLOCK = 256;
const [SHORTEST_COPY, LONGEST_COPY] = [3, 258];
const ADLER_MODULUS = 65_521;

/** Bits in the order of writing, from the lowest, packed with how many there are. */
const code = (bits: number, size: number): number => (bits << 8) | size;

/**
 * The size of each symbol's code: zero, the other bytes and the end, then the lengths of copies from short to longest.
 * Every picture uses these. They must fill the code exactly, with 2 ** -size summing to 1.
 */
const SIZES = [2, ...repeat(256, 9), ...repeat(3, 5), ...repeat(11, 7), ...repeat(14, 8), 6];
const SYMBOLS = huffmanCodes(SIZES);
/** By length. Each is followed by a distance of one, whose code is a single 0. */
const COPIES = copyCodes();

const HEADER = [
  code(0x0178, 16), // zlib's signature.
  code(0b101, 3), // The last block, with codes of its own:
  code(SIZES.length - 257, 5), // so many symbols,
  code(2 - 1, 5), // two distances,
  code(19 - 4, 4), // and sizes that are written in four bits each, never as repeats.
  ...[0, 0, 0, ...repeat(16, 4)].map((size) => code(size, 3)),
  ...[...SIZES, 1, 1].map((size) => code(reversed(size, 4), 4)),
];

/** Shared by every stream. Only the part that gets written takes up memory. */
let memory = new DataView(new ArrayBuffer(0));

export class RunDeflater {
  readonly #output: DataView;
  #bitCount = 0;
  #lastByte = 0;
  // The halves of the Adler-32 checksum, before their remainders are taken. They are exact up to 8 MB.
  #sum = 1;
  #sumOfSums = 0;

  /** One at a time, for at most `byteCount` bytes. */
  constructor(byteCount: number) {
    const worst = 2 * (HEADER.length + byteCount);
    if (memory.byteLength < worst) memory = new DataView(new ArrayBuffer(worst));
    this.#output = memory;
    for (const part of HEADER) this.#write(part);
  }

  /** Adds a byte `count` times, which is at least once. */
  add(byte: number, count: number): void {
    this.#sumOfSums += count * (this.#sum + byte * (count + 1) * 0.5);
    this.#sum += count * byte;
    const literal = SYMBOLS[byte]!;
    this.#write(literal);
    let left = count - 1;
    while (left >= SHORTEST_COPY) {
      const length = Math.min(left, LONGEST_COPY);
      this.#write(COPIES[length]!);
      left -= length;
    }
    for (; left > 0; left--) this.#write(literal);
  }

  /** The stream, which the next deflater overwrites. */
  finish(): Buffer {
    this.#write(SYMBOLS[END_OF_BLOCK]!);
    const end = Math.ceil(this.#bitCount / 8);
    this.#output.setUint16(end, this.#sumOfSums % ADLER_MODULUS);
    this.#output.setUint16(end + 2, this.#sum % ADLER_MODULUS);
    return Buffer.from(this.#output.buffer, 0, end + 4);
  }

  #write(packed: number): void {
    const before = this.#bitCount;
    const bits = this.#lastByte | ((packed >> 8) << (before & 7));
    this.#output.setInt32(before >> 3, bits, true);
    this.#bitCount = before + (packed & 255);
    this.#lastByte = bits >> ((this.#bitCount & ~7) - (before & ~7));
  }
}

function repeat(count: number, value: number): number[] {
  return Array<number>(count).fill(value);
}

function reversed(bits: number, size: number): number {
  let result = 0;
  for (let at = 0; at < size; at++) result = (result << 1) | ((bits >> at) & 1);
  return result;
}

/** RFC 1951, 3.2.2. */
function huffmanCodes(sizes: number[]): Int32Array {
  const codes = new Int32Array(sizes.length);
  for (let size = 1, next = 0; size < 16; size++, next *= 2) {
    for (const [symbol, own] of sizes.entries()) if (own === size) codes[symbol] = code(reversed(next++, size), size);
  }
  return codes;
}

/** RFC 1951, 3.2.5: a symbol stands for a range of lengths, and extra bits pick one. The longest has its own. */
function copyCodes(): Int32Array {
  const codes = new Int32Array(LONGEST_COPY + 1);
  for (let symbol = END_OF_BLOCK + 1, length = SHORTEST_COPY; length < LONGEST_COPY; symbol++) {
    const [bits, size] = [SYMBOLS[symbol]! >> 8, SIZES[symbol]!];
    const extraSize = Math.max(0, ((symbol - END_OF_BLOCK - 1) >> 2) - 1);
    for (let extra = 0; extra < 2 ** extraSize; extra++)
      codes[length++] = code(bits | (extra << size), size + extraSize + 1);
  }
  codes[LONGEST_COPY] = code(SYMBOLS.at(-1)! >> 8, SIZES.at(-1)! + 1);
  return codes;
}
