import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Row } from '../database.js';

// Reads rows straight from a file's pages, since SQL cannot get past a damaged one to those beneath or beyond it.
// The layout is from https://sqlite.org/fileformat.html.

const DEFAULT_PAGE_SIZE = 4096;
const TABLE_LEAF = 13;

/** Every whole row of two texts, a page at a time. Nothing in this process may have the file open. */
export function* readableRows(file: string): Iterable<Row[]> {
  const descriptor = openSync(file, 'r');
  try {
    const pages = new Pages(descriptor);
    const free = pages.free();
    for (let number = 2; number <= pages.count; number++) if (!free.has(number)) yield pages.rowsOn(number);
  } finally {
    closeSync(descriptor);
  }
}

class Pages {
  readonly count: number;
  private readonly size: number = DEFAULT_PAGE_SIZE;

  constructor(private readonly descriptor: number) {
    const size = this.read(1).readUInt16BE(16);
    if (size === 1) this.size = 65_536;
    else if (size >= 512 && Number.isInteger(Math.log2(size))) this.size = size;
    this.count = Math.ceil(fstatSync(descriptor).size / this.size);
  }

  /** The numbers of the free pages, which may still hold deleted rows. */
  free(): Set<number> {
    const free = new Set<number>();
    let trunk = this.read(1).readUInt32BE(32);
    while (trunk > 0 && !free.has(trunk)) {
      const page = this.read(trunk);
      free.add(trunk);
      const leaves = Math.min(page.readUInt32BE(4), this.size / 4 - 2);
      for (let index = 0; index < leaves; index++) free.add(page.readUInt32BE(8 + 4 * index));
      trunk = page.readUInt32BE(0);
    }
    return free;
  }

  rowsOn(number: number): Row[] {
    const page = this.read(number);
    if (page[0] !== TABLE_LEAF) return [];
    const rows: Row[] = [];
    for (let cell = 0; cell < page.readUInt16BE(3); cell++) {
      try {
        rows.push(parseRow(this.payloadAt(page, page.readUInt16BE(8 + 2 * cell))));
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
    }
    return rows;
  }

  /** What does not fit on the page goes on in a chain of others. */
  private payloadAt(page: Buffer, cell: number): Buffer {
    const [length, rowIdAt] = readVarint(page, cell);
    const [, start] = readVarint(page, rowIdAt);
    const most = this.size - 35;
    if (length <= most) return page.subarray(start, start + length);
    if (length > this.count * this.size) throw new RangeError('The row is larger than the file.');
    const least = Math.floor(((this.size - 12) * 32) / 255) - 23;
    const even = least + ((length - least) % (this.size - 4));
    const local = even <= most ? even : least;
    const parts = [page.subarray(start, start + local)];
    let next = page.readUInt32BE(start + local);
    for (let found = local; found < length && next > 0; found += this.size - 4) {
      const overflow = this.read(next);
      parts.push(overflow.subarray(4));
      next = overflow.readUInt32BE(0);
    }
    return Buffer.concat(parts).subarray(0, length);
  }

  /** Beyond the end of the file, a page is all zeros. */
  private read(number: number): Buffer {
    const page = Buffer.alloc(this.size);
    readSync(this.descriptor, page, 0, this.size, (number - 1) * this.size);
    return page;
  }
}

/** A header gives its own length, then a type for each column: 13 plus twice its length for a text. */
function parseRow(payload: Buffer): [string, string] {
  const [keyAt, keyTypeAt] = readVarint(payload, 0);
  const [keyType, textTypeAt] = readVarint(payload, keyTypeAt);
  const [textType, headerEnd] = readVarint(payload, textTypeAt);
  const textAt = keyAt + (keyType - 13) / 2;
  const areTexts = headerEnd === keyAt && [keyType, textType].every((type) => type >= 13 && type % 2 === 1);
  if (!areTexts || textAt + (textType - 13) / 2 !== payload.length || payload.includes(0, keyAt)) {
    throw new RangeError('This is not a whole row of two texts.');
  }
  return [payload.toString('utf8', keyAt, textAt), payload.toString('utf8', textAt)];
}

function readVarint(bytes: Buffer, at: number): [value: number, next: number] {
  for (let value = 0; ; ) {
    const byte = bytes.readUInt8(at++);
    value = value * 128 + (byte & 127);
    if (byte < 128) return [value, at];
  }
}
