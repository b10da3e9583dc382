import { bothSides, SIDES, type Side } from '../../engine/sides.js';
import { plural } from '../text.js';
import { backdrop } from './backdrops.js';
import { GOLD, INK, MUTED, mix, PANEL, PAPER, SIDE_COLOURS, SLATE } from './colours.js';
import { drawBar, drawResult, type Layout } from './parts.js';
import { type Box, type Pen, WIDTH } from './pen.js';
import { percentages } from './captions.js';
import type { RiskScene } from './scenes.js';
import { drawUnit, UNIT_WIDTH } from './units.js';

type Troop = RiskScene['armies'][Side][number];
type Die = RiskScene['dice'][Side][number];

const HEADER = 72;
const ROW = 62;
const TRAY = 112;
const UNITS_SHOWN = 5;
const DICE_SHOWN = 7;
/** For each face, which cells of a three by three grid have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function layOutRisk({ armies, dice, chance, winner }: RiskScene): Layout {
  const troops = bothSides((side) => armies[side].filter((troop) => troop.recruited > 0));
  // Four rows at least, so that the buttons under the picture stay put from one match to the next.
  const rows = Math.max(4, troops[0].length, troops[1].length);
  const trayTop = HEADER + rows * ROW + 16;
  return {
    height: trayTop + TRAY,
    draw(pen) {
      pen.backdrop(backdrop('field'));
      pen.fill([0, 0, WIDTH, HEADER], INK);
      pen.fill([0, trayTop, WIDTH, TRAY], INK);
      if (winner === undefined) drawOdds(pen, chance);
      else drawResult(pen, winner, [12, 10, WIDTH - 24, 52]);
      for (const side of SIDES) {
        const top = HEADER + 10 + ((rows - troops[side].length) * ROW) / 2;
        troops[side].forEach((troop, row) => drawTroop(pen, troop, side, top + row * ROW));
        drawDice(pen, dice[side], side, [8 + side * 396, trayTop + 8, 388, TRAY - 16]);
      }
    },
  };
}

function drawOdds(pen: Pen, chance: number): void {
  const bar: Box = [140, 20, 520, 32];
  drawBar(pen, bar, 1, SIDE_COLOURS[1]);
  const split = bar[2] * chance;
  if (chance > 0) drawBar(pen, [bar[0], bar[1], split, bar[3]], 1, SIDE_COLOURS[0]);
  pen.fill([bar[0] + split - 4, 12, 8, 48], PAPER);
  for (const side of SIDES) {
    const style = { scale: 4, colour: mix(SIDE_COLOURS[side], PAPER, 0.25), align: 'centre' } as const;
    pen.text(`${percentages(chance)[side]}%`, [6 + side * 660, 20, 128, 32], style);
  }
}

function drawTroop(pen: Pen, { name, recruited, alive }: Troop, side: Side, y: number): void {
  const mirrored = (x: number, width: number) => (side === 0 ? x : WIDTH - x - width);
  const shown = Math.min(recruited, UNITS_SHOWN);
  const standing = Math.ceil((alive * shown) / recruited);
  const pitch = Math.min(UNIT_WIDTH, 112 / Math.max(1, shown - 1));
  for (let place = shown - 1; place >= 0; place--) {
    drawUnit(pen, name, side, mirrored(328 - place * pitch, UNIT_WIDTH), y + 3, place < standing);
  }
  const align = side === 0 ? 'left' : 'right';
  const x = mirrored(10, 208);
  pen.text(name, [x, y + 2, 208, 20], { scale: 2, colour: alive > 0 ? PAPER : MUTED, align, shadow: INK });
  pen.text(`${alive}/${recruited}`, [x, y + 24, 208, 28], {
    scale: 3,
    colour: alive > 0 ? GOLD : MUTED,
    align,
    shadow: INK,
  });
}

function drawDice(pen: Pen, dice: Die[], side: Side, box: Box): void {
  const [x, y, width] = box;
  pen.panel(box, PANEL, SIDE_COLOURS[side]);
  if (dice.length === 0) return pen.text('NO ROLL', box, { scale: 3, colour: MUTED, align: 'centre' });

  const hits = dice.filter((die) => die.hit).length;
  const style = { scale: 3, colour: hits > 0 ? GOLD : MUTED, align: 'centre' } as const;
  pen.text(plural(hits, 'HIT', 'HITS'), [x, y + 62, width, 26], style);
  const shown = dice.length <= DICE_SHOWN ? dice : dice.slice(0, DICE_SHOWN - 2);
  const left = x + (width + 8 - Math.min(dice.length, DICE_SHOWN) * 52) / 2;
  shown.forEach((die, place) => drawDie(pen, die, left + place * 52, y + 12));
  if (shown.length === dice.length) return;
  pen.text(`+${dice.length - shown.length}`, [left + shown.length * 52, y + 12, 100, 44], { ...style, colour: PAPER });
}

function drawDie(pen: Pen, { roll, hit }: Die, x: number, y: number): void {
  const colour = hit ? INK : MUTED;
  pen.panel([x, y, 44, 44], hit ? GOLD : SLATE);
  const pips = PIPS[roll - 1];
  if (!pips) return pen.text(String(roll), [x, y, 44, 44], { scale: 2, colour, align: 'centre' });
  for (const cell of pips) pen.fill([x + 6 + (cell % 3) * 12, y + 6 + Math.floor(cell / 3) * 12, 8, 8], colour);
}
