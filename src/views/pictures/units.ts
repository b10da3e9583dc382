import { bothSides, type Pair, type Side } from '../../engine/sides.js';
import { GOLD, INK, mix, SIDE_COLOURS } from './colours.js';
import type { Pen } from './pen.js';
import { type Sprite, spriteFromRows } from './sprite.js';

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
const GRAVE = [
  ...Array<string>(7).fill(''),
  '      nnnn      ',
  '     nnnnnn     ',
  '     nnkknn     ',
  '     nkkkkn     ',
  '     nnkknn     ',
  '     nnkknn     ',
  '     nnnnnn     ',
  '    nnnnnnnn    ',
];

const PAINTS = { m: 0xe4e9f5, n: 0x8f9ab8, w: 0xb07a45, s: 0xf7c9a0, g: GOLD };
const SCALE = 3;
const SIZE = 18;
export const UNIT_WIDTH = SIZE * SCALE;

/** The drawing in each side's colours. */
function prepare(rows: string[]): Pair<Sprite> {
  return bothSides((side) =>
    spriteFromRows(rows, { c: SIDE_COLOURS[side], d: mix(SIDE_COLOURS[side], INK, 0.35), ...PAINTS }),
  );
}

const ICONS = new Map([
  ['siegemachine', prepare(SIEGE_MACHINE)],
  ['archer', prepare(ARCHER)],
  ['knight', prepare(KNIGHT)],
  ['footman', prepare(FOOTMAN)],
]);
const GENERIC = prepare(BANNER);
const FALLEN = prepare(GRAVE);

/** Draws a unit facing the enemy. One that has fallen leaves a gravestone. */
export function drawUnit(pen: Pen, name: string, side: Side, x: number, y: number, alive: boolean): void {
  const icon = alive ? (ICONS.get(name.toLowerCase().replace(/[^a-z]/g, '')) ?? GENERIC) : FALLEN;
  pen.sprite(icon[side], [x, y, UNIT_WIDTH, UNIT_WIDTH], { scale: SCALE, mirrored: side === 1 });
}
