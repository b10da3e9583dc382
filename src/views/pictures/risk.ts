import type { Translator } from '../../i18n/translator.js';
import { bothSides, type Pair, SIDES, type Side } from '../../engine/sides.js';
import { backdrop } from './backdrops.js';
import { GOLD, INK, MUTED, mix, PANEL, PAPER, SIDE_COLOURS, SLATE } from './colours.js';
import { drawBar, drawResult } from './parts.js';
import { type Box, type Pen, textWidth, WIDTH } from './pen.js';
import { describeResult, percentages, SIDE_IDS } from './captions.js';
import { defineScene, type Layout } from './scene.js';
import { drawUnit, UNIT_WIDTH } from './units.js';

interface Facts {
  /** For each unit type, how many were recruited how many are left, and the health that those have lost. */
  armies: Pair<{ name: string; recruited: number; alive: number; wounds: number }[]>;
  /** The dice that each side threw in the latest round. */
  dice: Pair<{ roll: number; hit: boolean }[]>;
  /** Side 0's chance of winning, from 0 to 1. */
  chance: number;
  winner?: Side;
}

type Troop = Facts['armies'][Side][number];
type Die = Facts['dice'][Side][number];

const HEADER = 72;
const ROW = 74;
const TRAY = 112;
const UNITS_SHOWN = 5;
const WOUND = 0xc81e32;
const DICE_SHOWN = 7;
/** For each face, which cells of a three by three grid have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const riskPicture = defineScene('risk', layOut, describe);

function layOut(t: Translator, { armies, dice, chance, winner }: Facts): Layout {
  const troops = bothSides((side) => armies[side].filter((troop) => troop.recruited > 0));
  // Four rows at least, so that the buttons under the picture stay put from one match to the next.
  const rows = Math.max(4, troops[0].length, troops[1].length);
  const trayTop = HEADER + rows * ROW + 12;
  return {
    height: trayTop + TRAY,
    draw(pen) {
      pen.backdrop(backdrop('field'));
      pen.fill([0, 0, WIDTH, HEADER], INK);
      pen.fill([0, trayTop, WIDTH, TRAY], INK);
      if (winner === undefined) drawOdds(t, pen, chance);
      else drawResult(t, pen, winner, 12, 4);
      for (const side of SIDES) {
        const top = HEADER + 6 + ((rows - troops[side].length) * ROW) / 2;
        troops[side].forEach((troop, row) => drawTroop(t, pen, troop, side, top + row * ROW));
        drawDice(t, pen, dice[side], side, [8 + side * 396, trayTop + 8, 388, TRAY - 16]);
      }
    },
  };
}

function drawOdds(t: Translator, pen: Pen, chance: number): void {
  const bar: Box = [140, 20, 520, 32];
  drawBar(pen, bar, 1, SIDE_COLOURS[1]);
  const split = bar[2] * chance;
  if (chance > 0) drawBar(pen, [bar[0], bar[1], split, bar[3]], 1, SIDE_COLOURS[0]);
  pen.fill([bar[0] + split - 4, 12, 8, 48], PAPER);
  for (const side of SIDES) {
    const style = { scale: 4, colour: mix(SIDE_COLOURS[side], PAPER, 0.25), align: 'centre' } as const;
    pen.text(t('risk-percent', { percent: percentages(chance)[side] }), [6 + side * 660, 20, 128, 32], style);
  }
}

function drawTroop(t: Translator, pen: Pen, { name, recruited, alive, wounds }: Troop, side: Side, y: number): void {
  const mirrored = (x: number, width: number) => (side === 0 ? x : WIDTH - x - width);
  const shown = Math.min(recruited, UNITS_SHOWN);
  const standing = Math.ceil((alive * shown) / recruited);
  const pitch = Math.min(UNIT_WIDTH, 112 / Math.max(1, shown - 1));
  for (let place = shown - 1; place >= 0; place--) {
    drawUnit(pen, name, side, mirrored(328 - place * pitch, UNIT_WIDTH), y + 18, place < standing);
  }
  if (wounds > 0) drawWounds(pen, wounds, mirrored(328, UNIT_WIDTH), y + 50);
  const align = side === 0 ? 'left' : 'right';
  const x = mirrored(10, 208);
  pen.text(t.unit(name), [mirrored(10, 376), y, 376, 20], {
    scale: 2,
    colour: alive > 0 ? PAPER : MUTED,
    align,
    shadow: INK,
  });
  pen.text(`${alive}/${recruited}`, [x, y + 26, 208, 32], {
    scale: 3,
    colour: alive > 0 ? GOLD : MUTED,
    align,
    shadow: INK,
  });
}

/** The health lost, on a tag over the foremost unit. */
function drawWounds(pen: Pen, wounds: number, x: number, y: number): void {
  const label = `-${wounds}♥`;
  const width = textWidth(label, 2) + 8;
  const tag: Box = [x + (UNIT_WIDTH - width) / 2, y, width, 22];
  pen.panel(tag, PAPER);
  pen.text(label, tag, { scale: 2, colour: WOUND, align: 'centre' });
}

function drawDice(t: Translator, pen: Pen, dice: Die[], side: Side, box: Box): void {
  const [x, y, width] = box;
  pen.panel(box, PANEL, SIDE_COLOURS[side]);
  if (dice.length === 0) return pen.text(t('picture-no-roll'), box, { scale: 3, colour: MUTED, align: 'centre' });

  const hits = dice.filter((die) => die.hit).length;
  const style = { scale: 3, colour: hits > 0 ? GOLD : MUTED, align: 'centre' } as const;
  pen.text(t('picture-hits', { count: hits }), [x, y + 62, width, 26], style);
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

function describe(t: Translator, { armies, dice, chance, winner }: Facts): string[] {
  const sides = SIDES.flatMap((index) => {
    const side = SIDE_IDS[index];
    const troops = armies[index]
      .filter(({ recruited }) => recruited > 0)
      .map(({ name, alive, recruited, wounds }) =>
        t('alt-risk-troop', { name: t.unit(name), alive, recruited, wounded: wounds > 0 }),
      );
    const roll = { side, dice: dice[index].length, hits: dice[index].filter(({ hit }) => hit).length };
    return [t('alt-risk-army', { side, troops: t.list(troops) }), ...(roll.dice > 0 ? [t('alt-risk-roll', roll)] : [])];
  });
  const standing =
    winner === undefined ? t('alt-risk-chance', { percent: percentages(chance)[0] }) : describeResult(t, winner);
  return [t('alt-risk'), standing, ...sides];
}
