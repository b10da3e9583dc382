import type { Translator } from '../../i18n/translator.js';
import { GOLD, INK, MUTED, mix, PANEL, PAPER, SIDE_COLOURS } from './colours.js';
import { type Pen, textWidth } from './pen.js';
import { defineScene, type Layout } from './scene.js';

interface Facts {
  /** Who was ahead before turn 1 and after each turn: 1 is all side 0, -1 all side 1. */
  leads: number[];
  /** The turn to mark, counted from 1. After a forfeit it may be the one never played. */
  star?: number;
}

const HEIGHT = 400;
const CELL = 4;
const LEFT = 16;
const COLUMNS = 192;
const SPAN = COLUMNS * CELL;
const MIDDLE = 200;
/** How far from the middle a complete lead reaches. */
const REACH = 144;

export const chartPicture = defineScene('chart', layOut, describe);

function layOut(t: Translator, { leads, star }: Facts): Layout {
  const turns = Math.max(0, leads.length - 1);
  return {
    height: HEIGHT,
    draw(pen) {
      SIDE_COLOURS.forEach((colour, side) => {
        pen.fill([LEFT, MIDDLE - REACH + side * REACH, SPAN, REACH], mix(INK, colour, 0.14));
        pen.fill([LEFT, MIDDLE + (side - 0.5) * REACH, SPAN, 2], PANEL);
      });
      for (let column = 0; column < COLUMNS; column++) drawColumn(pen, column, leadsIn(column, leads));
      pen.fill([LEFT, MIDDLE - 1, SPAN, 2], MUTED);
      pen.text(t('picture-ahead', { side: 'red' }), [LEFT, 12, 224, 30], {
        scale: 3,
        colour: mix(SIDE_COLOURS[0], PAPER, 0.25),
      });
      pen.text(t('picture-ahead', { side: 'blue' }), [LEFT, 354, 400, 36], {
        scale: 3,
        colour: mix(SIDE_COLOURS[1], PAPER, 0.25),
      });
      pen.text(t('picture-turns', { count: turns }), [LEFT + 408, 354, SPAN - 408, 36], {
        scale: 3,
        colour: MUTED,
        align: 'right',
      });
      if (star !== undefined && turns > 0) {
        drawStar(t, pen, star, Math.min(1, star / turns), leads[Math.min(star, turns)]!);
      }
    },
  };
}

function heightOf(lead: number): number {
  return MIDDLE - Math.round((Math.max(-1, Math.min(1, lead)) * (REACH - CELL)) / CELL) * CELL;
}

/** The lead at a column's two edges and at every turn between, so that no swing is lost in a long battle. */
function leadsIn(column: number, leads: number[]): number[] {
  const from = (column / COLUMNS) * (leads.length - 1);
  const to = ((column + 1) / COLUMNS) * (leads.length - 1);
  const at = (turn: number) =>
    (leads[Math.floor(turn)] ?? 0) * (1 - (turn % 1)) + (leads[Math.ceil(turn)] ?? 0) * (turn % 1);
  return [at(from), at(to), ...leads.slice(Math.ceil(from), Math.floor(to) + 1)];
}

function drawColumn(pen: Pen, column: number, leads: number[]): void {
  const x = LEFT + column * CELL;
  const top = heightOf(Math.max(...leads));
  const bottom = heightOf(Math.min(...leads));
  if (top < MIDDLE) pen.fill([x, top, CELL, MIDDLE - top], SIDE_COLOURS[0]);
  if (bottom > MIDDLE) pen.fill([x, MIDDLE, CELL, bottom - MIDDLE], SIDE_COLOURS[1]);
  pen.fill([x, top - 2, CELL, bottom - top + CELL], PAPER);
}

function drawStar(t: Translator, pen: Pen, turn: number, share: number, lead: number): void {
  const x = LEFT + Math.round(share * COLUMNS) * CELL;
  for (let y = 44; y < MIDDLE + REACH; y += 16) pen.fill([x - 2, y, CELL, 10], GOLD);
  pen.oval([x - 16, heightOf(lead) - 16, 32, 32], INK);
  pen.oval([x - 12, heightOf(lead) - 12, 24, 24], GOLD);
  const label = `★ ${t('picture-turn', { turn })}`;
  const width = textWidth(label, 3) + 24;
  // The label keeps clear of the legend on its left.
  const left = Math.max(248, Math.min(LEFT + SPAN - width, x - width / 2));
  if (x < left + CELL) pen.fill([x - 2, 44, left - x + 8, CELL], GOLD);
  pen.panel([left, 8, width, 40], GOLD);
  pen.text(label, [left, 8, width, 40], { scale: 3, colour: INK, align: 'centre' });
}

function describe(t: Translator, { leads, star }: Facts): string[] {
  const turns = leads.slice(1);
  const ledBy = (sign: number) => turns.filter((lead) => Math.sign(lead) === sign).length;
  return [
    t('alt-chart', { turns: turns.length }),
    t('alt-chart-leads', { red: ledBy(1), blue: ledBy(-1) }),
    ...(star === undefined ? [] : [t('alt-chart-star', { turn: star })]),
  ];
}
