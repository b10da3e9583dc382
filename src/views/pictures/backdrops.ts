import { Bitmap } from './bitmap.js';
import { GOLD, INK, mix, PAPER, SIDE_COLOURS } from './colours.js';
import { Pen, WIDTH } from './pen.js';

// Scenery is drawn once on a grid of 200 columns, a quarter of the picture's size.

const COLUMNS = 200;
const ROWS = 160;
const HORIZON = 66;

const SCENERY = { meadow, grass, tower, arena, night, field };
const drawn = new Map<string, Bitmap>();

export function backdrop(name: keyof typeof SCENERY): Bitmap {
  let enlarged = drawn.get(name);
  if (!enlarged) {
    const grid = new Bitmap(COLUMNS, ROWS);
    SCENERY[name](new Pen(grid));
    drawn.set(name, (enlarged = grid.enlarged(WIDTH / COLUMNS)));
  }
  return enlarged;
}

/** Evenly but irregularly spread points between two rows, the same every time. */
export function scatter(count: number, top: number, bottom: number): [x: number, y: number][] {
  return Array.from({ length: count }, (_, index) => [
    Math.floor(((index * 0.754878 + 0.02 * Math.sin(index * index) + 1) % 1) * COLUMNS),
    top + Math.floor(((index * 0.56984 + 0.3) % 1) * (bottom - top)),
  ]);
}

/** A gradient in six bands, dithered where they meet. */
function bands(pen: Pen, top: number, bottom: number, from: number, to: number): void {
  for (let band = 0; band < 6; band++) {
    const y = Math.round(top + ((bottom - top) * band) / 6);
    const colour = mix(from, to, band / 5);
    pen.fill([0, y, COLUMNS, bottom - y], colour);
    for (let x = 0; band > 0 && x < COLUMNS; x += 2) pen.fill([x, y - 1, 1, 1], colour);
  }
}

function ridge(pen: Pen, base: number, rise: number, phase: number, colour: number): void {
  for (let x = 0; x < COLUMNS; x++) {
    const y = Math.round(base - rise * (Math.sin(x / 17 + phase) + 0.4 * Math.sin(x / 7 + 2 * phase)));
    pen.fill([x, y, 1, ROWS - y], colour);
  }
}

function tufts(pen: Pen, count: number, top: number, bottom: number, colour: number): void {
  for (const [x, y] of scatter(count, top, bottom)) {
    pen.fill([x, y, 1, 2], colour);
    pen.fill([x + 2, y - 1, 1, 3], colour);
    pen.fill([x + 4, y, 1, 2], colour);
  }
}

function platforms(pen: Pen, rim: number, top: number): void {
  for (const x of [16, 116]) {
    pen.oval([x, 73, 68, 12], rim, 1);
    pen.oval([x + 1, 72, 66, 11], top, 1);
    pen.oval([x + 18, 76, 32, 5], mix(top, rim, 0.45), 1);
  }
}

function meadow(pen: Pen): void {
  bands(pen, 0, HORIZON, 0x4fa9f0, 0xd8f4fa);
  for (const [x, y] of [
    [-6, 48],
    [82, 47],
    [172, 49],
  ] as const) {
    pen.oval([x, y, 34, 6], 0xffffff, 1);
    pen.oval([x + 6, y - 4, 13, 9], 0xffffff, 1);
    pen.oval([x + 16, y - 2, 11, 7], 0xffffff, 1);
  }
  ridge(pen, 55, 4, 1, 0x9ccfdc);
  ridge(pen, 60, 2, 4, 0x7cc4a4);
  for (const [x, y] of scatter(46, 58, 63)) {
    pen.oval([x - 6, y, 12, 12], 0x3f9a62, 1);
    pen.oval([x - 4, y + 1, 6, 4], 0x57b06e, 1);
  }
  bands(pen, HORIZON + 1, 90, 0xa2dc6e, 0x62b84f);
  tufts(pen, 30, HORIZON + 4, 86, 0x4fa548);
  scatter(17, HORIZON + 4, 84).forEach(([x, y], index) => pen.fill([x + 7, y, 1, 1], index % 2 ? PAPER : GOLD));
}

function grass(pen: Pen): void {
  meadow(pen);
  platforms(pen, 0xb08f55, 0xecd9a0);
  for (let x = 0; x < COLUMNS; x += 2) pen.fill([x, 83 + ((x * x) % 7) / 2, x % 4 ? 1 : 2, 9], 0x2f8446);
}

function tower(pen: Pen): void {
  pen.fill([0, 0, COLUMNS, ROWS], 0x332f57);
  for (let row = 0; row < 12; row++) {
    for (let x = row % 2 ? -7 : 0; x < COLUMNS; x += 14) {
      pen.fill([x, row * 6, 13, 5], (x + row * row) % 5 ? 0x484473 : 0x534e82);
    }
  }
  pen.oval([87, 35, 26, 26], 0x7a73a8, 1);
  pen.fill([87, 48, 26, 17], 0x7a73a8);
  pen.oval([89, 37, 22, 22], 0x1b1f4a, 1);
  pen.fill([89, 48, 22, 15], 0x1b1f4a);
  pen.oval([100, 42, 7, 7], PAPER, 1);
  for (const [x, y] of [
    [93, 46],
    [97, 55],
    [106, 57],
  ] as const)
    pen.fill([x, y, 1, 1], PAPER);
  for (const x of [8, 190]) {
    pen.oval([x - 7, 38, 16, 16], 0x6d587c, 1);
    pen.fill([x, 49, 2, 8], INK);
    pen.oval([x - 2, 41, 6, 9], 0xf2762e, 1);
    pen.oval([x - 1, 45, 4, 5], GOLD, 1);
  }
  bands(pen, HORIZON + 2, 90, 0x5b5688, 0x827cb0);
  for (const y of [68, 71, 76, 83]) pen.fill([0, y, COLUMNS, 1], 0x4c4777);
  platforms(pen, 0x453f70, 0xb9b3dc);
}

function arena(pen: Pen): void {
  bands(pen, 0, 38, 0x141838, 0x3b3f80);
  for (let row = 0; row < 5; row++) {
    const y = 34 + row * 6;
    pen.fill([0, y, COLUMNS, 6], mix(0x232850, 0x3a4278, row / 4));
    for (let x = row % 2 ? 0 : 2; x < COLUMNS; x += 5) {
      const fan = (x * 7 + row * row * 3) % 11;
      if (fan === 0) continue;
      const shirt = fan === 3 ? GOLD : SIDE_COLOURS[x + fan * 4 < 120 ? 0 : 1];
      pen.fill([x, y + 3, 4, 3], mix(shirt, 0x232850, 0.55 + fan / 50));
      pen.fill([x + 1, y + 1, 2, 2], mix(0xf0c8a0, 0x232850, 0.45 + fan / 30));
    }
  }
  SIDE_COLOURS.forEach((colour, side) => pen.fill([side * 100, 64, 100, 5], colour));
  pen.fill([0, 63, COLUMNS, 1], PAPER);
  bands(pen, 69, 90, 0xc99e66, 0xecca8e);
  pen.oval([88, 71, 24, 9], PAPER, 1);
  pen.oval([90, 72, 20, 7], 0xdab47a, 1);
  pen.fill([99, 69, 2, 40], PAPER);
  platforms(pen, 0x9c7748, 0xf8e6bb);
}

function night(pen: Pen): void {
  bands(pen, 0, 100, 0x171a40, 0x8a4f8f);
  scatter(50, 0, 70).forEach(([x, y], index) => pen.fill([x, y, 1, 1], index % 3 ? 0x7d7fba : PAPER));
  ridge(pen, 82, 4, 2, 0x43346e);
  ridge(pen, 90, 1, 5, 0x282450);
  pen.oval([6, 80, 58, 12], 0x453f70, 1);
  pen.oval([7, 79, 56, 10], 0xb9b3dc, 1);
  pen.fill([71, 10, 129, ROWS], 0x332f57);
  for (let x = 71; x < COLUMNS; x += 19) pen.fill([x, 3, 13, 8], 0x6a649b);
  pen.fill([71, 9, 129, 3], 0x6a649b);
  for (let y = 13; y < ROWS; y += 5) {
    for (let x = y % 2 ? 71 : 76; x < COLUMNS; x += 10) pen.fill([x, y, 9, 4], 0x534e82);
  }
}

function field(pen: Pen): void {
  bands(pen, 0, ROWS, 0x3d7a4c, 0x2a5a40);
  tufts(pen, 70, 0, ROWS, 0x2f6642);
  for (let y = 0; y < ROWS; y++) {
    const x = 97 + Math.round(1.4 * Math.sin(y / 6));
    pen.fill([x - 1, y, 8, 1], 0xb9a56e);
    pen.fill([x, y, 6, 1], 0x5bb4e0);
    if (y % 5 === 0) pen.fill([x + 1 + (y % 3), y, 2, 1], 0xcdeefa);
  }
}
