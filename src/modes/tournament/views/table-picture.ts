import type { Translator } from '../../../i18n/translator.js';
import { GOLD, healthColour, INK, MUTED, PANEL, PAPER, SLATE } from '../../../views/pictures/colours.js';
import { type Pen, WIDTH } from '../../../views/pictures/pen.js';
import { defineScene, type Layout } from '../../../views/pictures/scene.js';

export type Outcome = 'win' | 'draw' | 'loss' | 'bye';

interface Row {
  place: number;
  name: string;
  points: number;
  /** By round, and null where there is no result. */
  outcomes: (Outcome | null)[];
  state: 'in' | 'out' | 'champion';
}

interface Facts {
  rounds: number;
  rows: Row[];
}

export const TABLE_NAME_LENGTH = 14;
const MARGIN = 12;
const TOP = 44;
const ROW = 48;
const CELL = 42;
const POINTS_WIDTH = 100;
const POINTS_LEFT = WIDTH - MARGIN - POINTS_WIDTH - 8;
const CELL_COLOURS = { win: healthColour(1), draw: healthColour(0.5), loss: healthColour(0), bye: MUTED };

export const tablePicture = defineScene('table', layOut, describe);

function layOut(t: Translator, { rounds, rows }: Facts): Layout {
  const cellsLeft = POINTS_LEFT - rounds * CELL;
  const heading = { scale: 2, colour: MUTED, align: 'centre' } as const;
  return {
    height: TOP + rows.length * ROW + 8,
    draw(pen) {
      for (let round = 0; round < rounds; round++)
        pen.text(String(round + 1), [cellsLeft + round * CELL, 8, CELL - 6, 32], heading);
      pen.text(t('tournament-picture-points'), [POINTS_LEFT, 8, POINTS_WIDTH, 32], { ...heading, align: 'right' });
      rows.forEach((row, index) => drawRow(t, pen, row, TOP + index * ROW, cellsLeft));
    },
  };
}

function drawRow(t: Translator, pen: Pen, row: Row, y: number, cellsLeft: number): void {
  const height = ROW - 4;
  const style = { scale: 3, colour: { in: PAPER, out: MUTED, champion: INK }[row.state] };
  pen.panel([MARGIN, y, WIDTH - 2 * MARGIN, height], row.state === 'champion' ? GOLD : PANEL);
  pen.text(String(row.place), [MARGIN + 4, y, 52, height], { ...style, align: 'right' });
  pen.text(row.name, [MARGIN + 72, y, cellsLeft - MARGIN - 80, height], style);
  row.outcomes.forEach((outcome, round) => {
    const box = [cellsLeft + round * CELL, y + 4, CELL - 6, height - 8] as const;
    pen.panel(box, outcome ? CELL_COLOURS[outcome] : SLATE);
    if (outcome)
      pen.text(t('tournament-picture-outcome', { outcome }), box, { scale: 3, colour: INK, align: 'centre' });
  });
  pen.text(t.number(row.points), [POINTS_LEFT, y, POINTS_WIDTH, height], { ...style, align: 'right' });
}

function describe(t: Translator, { rows }: Facts): string[] {
  return [t('tournament-alt-table', { first: rows[0]!.place, last: rows.at(-1)!.place })];
}
