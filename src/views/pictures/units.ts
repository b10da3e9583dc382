import type { Side } from '../../engine/sides.js';
import { GOLD, INK, mix, SIDE_COLOURS } from './colours.js';
import type { Pen } from './pen.js';
import { stencil } from './stencil.js';

// Facing right. c and d are the side's colour, light and dark; m and n metal; w wood; s skin; g gold; k black.
const SIEGE_MACHINE = [
  ' mm             ',
  'mmmn            ',
  'wnnw       wccc ',
  ' www       wccd ',
  '   ww      wc   ',
  '    ww     w    ',
  '     ww   www   ',
  '      ww ww w   ',
  '       www  w   ',
  '      wwww  w   ',
  ' cccccccccccccc ',
  ' ddnnddddddnndd ',
  '  nmmn    nmmn  ',
  '  nmmn    nmmn  ',
  '   nn      nn   ',
];
const ARCHER = [
  '                ',
  '    ccc   ww    ',
  '   ccccc  m w   ',
  '  cccsss  m  w  ',
  '  dccsks  m  w  ',
  '   dcsss  m   w ',
  ' g  ddd   m   w ',
  ' wccccsggggggggm',
  ' wcccccccss   w ',
  ' wdcccc   m   w ',
  '  wwwgw   m  w  ',
  '  dcccc   m  w  ',
  '  dd dd   m w   ',
  '  dd dd   ww    ',
  '  www www       ',
];
const KNIGHT = [
  '   ccc          ',
  '  cc mmm        ',
  '    mmkk   w w  ',
  '    nmmm   mmm  ',
  '     nn   wmkmm ',
  '   cccmm wwmmmmm',
  '   cgcmmwwmmm nn',
  '   cccnn wmmm   ',
  ' wmmcccccmmmm   ',
  'wwmccccccccmm   ',
  'w mccgccgccmn   ',
  'w nddddddddn    ',
  '  mn n   n mn   ',
  '  m  n   n  m   ',
  '  w  w   w  w   ',
];
const FOOTMAN = [
  '            m   ',
  '     mmm   mmn  ',
  '    mmmmn  mmn  ',
  '   mmmmmnn  w   ',
  '    wssks   w   ',
  '    wssss   w   ',
  '     ddd    w   ',
  '  mmmmcccc  w   ',
  ' mccccmccccss   ',
  ' mcggcmcc   w   ',
  ' mccccmww   w   ',
  '  mccmccc   w   ',
  '   mmd dd   w   ',
  '    dd dd   w   ',
  '    www www w   ',
];
const BANNER = [
  '   gg           ',
  '   gg           ',
  '   wcccccccccc  ',
  '   wccccgccccc  ',
  '   wcccgggccc   ',
  '   wccgggggc    ',
  '   wcccgggccc   ',
  '   wccccgccccc  ',
  '   wdddddddddd  ',
  '   w            ',
  '   w            ',
  '   w            ',
  '   w            ',
  '  nmn           ',
  ' nnmmn          ',
];

const SCALE = 3;
export const UNIT_WIDTH = 16 * SCALE;

const PAINTS = { m: 0xe4e9f5, n: 0x8f9ab8, w: 0xb07a45, s: 0xf7c9a0, g: GOLD, k: INK };

function prepare(rows: string[]) {
  const body = stencil(rows, '[a-z]');
  const grown = ['', ...rows, ''].map((_, y) =>
    Array.from({ length: 18 }, (_cell, x) => {
      const near = [rows[y - 2]?.[x - 1], rows[y]?.[x - 1], rows[y - 1]?.slice(Math.max(0, x - 2), x + 1)];
      return near.join('').trim() ? '#' : ' ';
    }).join(''),
  );
  const layers = Object.entries(PAINTS).map(([mark, colour]) => ({ path: stencil(rows, mark), colour }));
  return { outline: stencil(grown), body, shade: stencil(rows, 'd'), layers };
}

const ICONS = new Map([
  ['siegemachine', prepare(SIEGE_MACHINE)],
  ['archer', prepare(ARCHER)],
  ['knight', prepare(KNIGHT)],
  ['footman', prepare(FOOTMAN)],
]);
const GENERIC = prepare(BANNER);

/** Draws a unit facing the enemy. One that has fallen is only a shadow. */
export function drawUnit(pen: Pen, name: string, side: Side, x: number, y: number, alive: boolean): void {
  const { outline, body, shade, layers } = ICONS.get(name.toLowerCase().replace(/[^a-z]/g, '')) ?? GENERIC;
  const scale = [side === 0 ? SCALE : -SCALE, SCALE] as const;
  const origin = x + side * UNIT_WIDTH;
  pen.dimmed(!alive, () => pen.shape(outline, origin - scale[0], y - SCALE, scale, INK));
  if (!alive) return;
  pen.shape(body, origin, y, scale, SIDE_COLOURS[side]);
  pen.shape(shade, origin, y, scale, mix(SIDE_COLOURS[side], INK, 0.35));
  for (const { path, colour } of layers) pen.shape(path, origin, y, scale, colour);
}
