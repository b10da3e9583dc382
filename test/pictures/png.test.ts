import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Bitmap } from '../../src/views/pictures/bitmap.js';
import { Palette } from '../../src/views/pictures/palette.js';
import { encodePng } from '../../src/views/pictures/png.js';
import { RunDeflater } from '../../src/views/pictures/run-deflater.js';
import { times } from './helpers.js';

const byte = fc.nat(255);
const between = (min, max) => fc.integer({ min, max });

/** zlib checks the codes and the checksum as it reads. */
function survives(runs) {
  const bytes = Buffer.concat(runs.map(([value, count]) => Buffer.alloc(count, value)));
  const deflater = new RunDeflater(bytes.length);
  for (const [value, count] of runs) deflater.add(value, count);
  return inflateSync(deflater.finish()).equals(bytes);
}

test.each([
  ['nothing', []],
  ['every byte and every length of run', times(800, (index) => [index % 256, index + 1])],
  ['bytes that never repeat', times(100_000, (index) => [255 - (index % 2), 1])],
  ['the largest checksum', times(10_000, () => [255, 800])],
])('zlib reads back %s', (_, runs) => {
  expect(survives(runs)).toBe(true);
});

test('zlib reads back any runs', () => {
  fc.assert(fc.property(fc.array(fc.tuple(byte, between(1, 600))), survives));
});

test('boxes and squares, in or over the edges, come out of the PNG where they were put', () => {
  const place = between(-20, 130);
  const box = fc.tuple(place, between(-3, 12), fc.oneof(fc.nat(6), fc.nat(150)), fc.nat(6), byte, fc.boolean());
  fc.assert(
    fc.property(between(1, 130), between(1, 12), fc.array(box, { size: 'medium' }), (width, height, boxes) => {
      const bitmap = new Bitmap(width, height);
      bitmap.palette = new Palette(times(256, (blue) => blue));
      const expected = times(width * height, () => 0);
      for (const [left, top, length, down, blue, isSquare] of boxes) {
        const across = isSquare ? down : length;
        if (isSquare) bitmap.square(left, top, down, blue);
        else bitmap.fill(left, top, across, down, blue);
        if (isSquare && (left < 0 || top < 0 || left + across > width || top + down > height)) continue;
        for (let at = 0; at < expected.length; at++) {
          const [x, y] = [(at % width) - left, Math.floor(at / width) - top];
          if (x >= 0 && x < across && y >= 0 && y < down) expected[at] = blue;
        }
      }
      const { data } = PNG.sync.read(encodePng(bitmap));
      expect(expected.map((_, at) => data[at * 4 + 2])).toEqual(expected);
    }),
  );
});
