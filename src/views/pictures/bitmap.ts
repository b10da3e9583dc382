import { INK } from './colours.js';
import { Palette } from './palette.js';

/** Below this width, a loop is quicker than a call to `fill`. */
const NARROW = 96;

/** One byte a pixel, each an index into the palette. */
export class Bitmap {
  readonly rows: Buffer;
  /** The same bytes, for taking several at a time. */
  readonly view: DataView;
  palette = new Palette([INK]);

  /** `memory` is used in place of new memory when it is large enough. */
  constructor(
    readonly width: number,
    readonly height: number,
    memory?: Buffer,
  ) {
    const size = width * height;
    this.rows = memory && memory.length >= size ? memory.subarray(0, size).fill(0) : Buffer.alloc(size);
    this.view = new DataView(this.rows.buffer, this.rows.byteOffset, size);
  }

  /** Whole numbers only. Whatever lies outside the bitmap is left out. */
  fill(x: number, y: number, width: number, height: number, index: number): void {
    const left = Math.max(0, x);
    const length = Math.min(this.width, x + width) - left;
    if (!(length > 0)) return;
    const top = Math.max(0, y);
    this.#block(top * this.width + left, length, Math.min(this.height, y + height) - top, index);
  }

  /** One enlarged pixel, unless some of it lies outside the bitmap. */
  square(x: number, y: number, size: number, index: number): void {
    if (x < 0 || y < 0 || x + size > this.width || y + size > this.height) return;
    const start = y * this.width + x;
    // Icons are most of a picture's squares.
    if (size === 2) {
      this.view.setUint16(start, index * 0x0101, true);
      this.view.setUint16(start + this.width, index * 0x0101, true);
    } else this.#block(start, size, size, index);
  }

  #block(first: number, length: number, height: number, index: number): void {
    const { rows, view, width } = this;
    const four = Math.imul(index, 0x01010101);
    for (let row = 0, start = first | 0; row < height; row++, start += width) {
      const end = start + (length | 0);
      if (length >= NARROW) Uint8Array.prototype.fill.call(rows, index, start, end);
      else if (length >= 4) {
        for (let at = start; at < end - 4; at += 4) view.setInt32(at, four, true);
        view.setInt32(end - 4, four, true);
      } else rows[start] = rows[start + (length >> 1)] = rows[end - 1] = index;
    }
  }

  /** Takes the pixels and palette of a bitmap of the same width, from its row `top` down. */
  copy(source: Bitmap, top: number): void {
    source.rows.copy(this.rows, 0, top * source.width);
    this.palette = new Palette(source.palette.colours);
  }

  enlarged(scale: number): Bitmap {
    const large = new Bitmap(this.width * scale, this.height * scale);
    large.palette = this.palette;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++)
        large.fill(x * scale, y * scale, scale, scale, this.rows[y * this.width + x]!);
    }
    return large;
  }
}
