import { INK } from './colours.js';
import { Palette } from './palette.js';

/** Below this width, a loop is quicker than a call to `fill`. */
const NARROW = 24;

/** One byte a pixel, each an index into the palette. Rows start with a spare byte, as a PNG's do. */
export class Bitmap {
  readonly stride: number;
  readonly rows: Buffer;
  palette = new Palette([INK]);

  /** `memory` is used in place of new memory when it is large enough. */
  constructor(
    readonly width: number,
    readonly height: number,
    memory?: Buffer,
  ) {
    this.stride = width + 1;
    const size = this.stride * height;
    this.rows = memory && memory.length >= size ? memory.subarray(0, size).fill(0) : Buffer.alloc(size);
  }

  /** Whole numbers only. Whatever lies outside the bitmap is left out. */
  fill(x: number, y: number, width: number, height: number, index: number): void {
    const { rows, stride } = this;
    const left = Math.max(0, x);
    const length = Math.min(this.width, x + width) - left;
    if (!(length > 0)) return;
    const end = Math.min(this.height, y + height) * stride;
    for (let start = Math.max(0, y) * stride + 1 + left; start < end; start += stride) {
      if (length >= NARROW) Uint8Array.prototype.fill.call(rows, index, start, start + length);
      else for (let at = start; at < start + length; at++) rows[at] = index;
    }
  }

  /** One enlarged pixel, unless some of it lies outside the bitmap. */
  square(x: number, y: number, size: number, index: number): void {
    if (x < 0 || y < 0 || x + size > this.width || y + size > this.height) return;
    const { rows, stride } = this;
    for (let down = 0, start = y * stride + 1 + x; down < size; down++, start += stride) {
      for (let across = 0; across < size; across++) rows[start + across] = index;
    }
  }

  /** Takes the pixels and palette of a bitmap of the same width, from its row `top` down. */
  copy(source: Bitmap, top: number): void {
    source.rows.copy(this.rows, 0, top * source.stride);
    this.palette = new Palette(source.palette.colours);
  }

  enlarged(scale: number): Bitmap {
    const large = new Bitmap(this.width * scale, this.height * scale);
    large.palette = this.palette;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++)
        large.fill(x * scale, y * scale, scale, scale, this.rows[y * this.stride + 1 + x]!);
    }
    return large;
  }
}
