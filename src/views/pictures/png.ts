import { crc32, deflateSync } from 'node:zlib';
import type { Bitmap } from './bitmap.js';

// pngjs cannot write a PNG with a palette, at one byte a pixel.

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [BIT_DEPTH, INDEXED_COLOUR, UP_FILTER] = [8, 3, 2];

/** An indexed PNG. The bitmap's pixels are spoiled in the making. */
export function encodePng({ width, height, stride, rows, palette }: Bitmap): Buffer {
  // Enlarged pixels mostly repeat the row above. Filtered, such a row is one run of zeros.
  for (let start = (height - 1) * stride; start > 0; start -= stride) {
    if (rows.compare(rows, start - stride, start, start, start + stride) !== 0) continue;
    rows.fill(0, start, start + stride)[start] = UP_FILTER;
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const colours = Buffer.alloc(palette.colours.length * 3);
  palette.colours.forEach((colour, index) => colours.writeUIntBE(colour, index * 3, 3));
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', colours),
    ...chunk('IDAT', deflateSync(rows, { level: 1 })),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  const [head, check] = [Buffer.from(`    ${type}`), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  check.writeUInt32BE(data.length > 0 ? crc32(data, crc32(type)) : crc32(type));
  return [head, data, check];
}
