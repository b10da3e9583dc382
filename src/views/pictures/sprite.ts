import type { PNG } from 'pngjs';
import { brightness, difference, INK, mix, SLATE } from './colours.js';
import { nearest } from './palette.js';

export interface Sprite {
  width: number;
  height: number;
  colours: number[];
  /** Row by row: 0 for nothing, otherwise a place in `colours` counted from 1. */
  cells: Uint8Array;
}

/** Sprite files hold up to 160 colours, most of them too close to tell apart, and a picture has 256 in all. */
const SAME_COLOUR = 14 ** 2;
const SHADOWS = [0.15, 0.5, 0.85, 1.2].map((share) => mix(INK, SLATE, share));

/** The part of an image that is not empty. */
export function spriteFromPixels({ width, height, data: rgba }: PNG): Sprite {
  const points: { x: number; y: number; colour: number }[] = [];
  const uses = new Map<number, number>();
  for (let at = 0; at < width * height; at++) {
    if (rgba[at * 4 + 3]! < 128) continue;
    const colour = (rgba[at * 4]! << 16) | (rgba[at * 4 + 1]! << 8) | rgba[at * 4 + 2]!;
    points.push({ x: at % width, y: Math.floor(at / width), colour });
    uses.set(colour, (uses.get(colour) ?? 0) + 1);
  }
  const colours: number[] = [];
  for (const [colour] of [...uses].sort(([, one], [, other]) => other - one)) {
    if (colours.every((kept) => difference(kept, colour) > SAME_COLOUR)) colours.push(colour);
  }
  const columns = points.map(({ x }) => x);
  const [left, top] = [Math.min(...columns), points[0]!.y];
  const sprite = blank(Math.max(...columns) + 1 - left, points.at(-1)!.y + 1 - top, colours);
  for (const { x, y, colour } of points)
    sprite.cells[(y - top) * sprite.width + x - left] = nearest(colours, colour) + 1;
  return sprite;
}

/** A drawing in text, a letter to a pixel, with a dark outline. A letter that has no paint is dark too. */
export function spriteFromRows(rows: readonly string[], paints: Record<string, number>): Sprite {
  const marks = Object.keys(paints);
  const width = Math.max(...rows.map((row) => row.length)) + 2;
  const sprite = blank(width, rows.length + 2, [INK, ...Object.values(paints)]);
  const inked = rows.flatMap((row, y) =>
    [...row.matchAll(/\S/g)].map(({ 0: mark, index: x }) => ({ mark, at: (y + 1) * width + x + 1 })),
  );
  for (const { at } of inked) for (const step of [-width, -1, 1, width]) sprite.cells[at + step] = 1;
  for (const { mark, at } of inked) sprite.cells[at] = marks.indexOf(mark) + 2;
  return sprite;
}

/** In four dark shades. */
export function dimmed(sprite: Sprite): Sprite {
  return { ...sprite, colours: sprite.colours.map((colour) => SHADOWS[Math.floor(brightness(colour) / 64)]!) };
}

function blank(width: number, height: number, colours: number[]): Sprite {
  return { width, height, colours, cells: new Uint8Array(width * height) };
}
