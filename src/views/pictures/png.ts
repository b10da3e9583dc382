import { crc32 } from 'node:zlib';
import type { Bitmap } from './bitmap.js';
import { RunDeflater } from './run-deflater.js';

// pngjs cannot write a PNG with a palette, at one byte a pixel.

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [BIT_DEPTH, INDEXED_COLOUR, NO_FILTER, UP_FILTER] = [8, 3, 0, 2];

/** An indexed PNG. */
export function encodePng(bitmap: Bitmap): Buffer {
  const { width, height, palette } = bitmap;
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const colours = Buffer.alloc(palette.colours.length * 3);
  palette.colours.forEach((colour, index) => colours.writeUIntBE(colour, index * 3, 3));
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', colours),
    ...chunk('IDAT', compress(bitmap)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Below the top row, a pixel is stored as its difference from the one above, so most of a picture is runs of zeros. */
function compress({ width, height, rows, view }: Bitmap): Buffer {
  const deflater = new RunDeflater((width + 1) * height);
  deflater.add(NO_FILTER, 1);
  for (let at = 0, start = 0; at < width; at++) {
    if (at + 1 < width && rows[at + 1] === rows[at]) continue;
    deflater.add(rows[at]!, at + 1 - start);
    start = at + 1;
  }
  for (let y = 1; y < height; y++) addChanges(deflater, view, y * width, width);
  return deflater.finish();
}

function addChanges(deflater: RunDeflater, view: DataView, rowStart: number, width: number): void {
  const end = rowStart + width;
  deflater.add(UP_FILTER, 1);
  for (let at = rowStart; at < end; ) {
    const start = at++;
    const change = (view.getUint8(start) - view.getUint8(start - width)) & 255;
    if (change === 0) while (at + 4 <= end && view.getInt32(at, true) === view.getInt32(at - width, true)) at += 4;
    while (at < end && ((view.getUint8(at) - view.getUint8(at - width)) & 255) === change) at++;
    deflater.add(change, at - start);
  }
}

function chunk(type: string, data: Buffer): Buffer[] {
  const [head, check] = [Buffer.from(`    ${type}`), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  check.writeUInt32BE(data.length > 0 ? crc32(data, crc32(type)) : crc32(type));
  return [head, data, check];
}
