import type { Pair } from '../../../engine/sides.js';
import type { Translator } from '../../../i18n/translator.js';
import { GOLD, INK, MUTED, PANEL, PAPER, SLATE } from '../../../views/pictures/colours.js';
import { type Pen, WIDTH } from '../../../views/pictures/pen.js';
import { defineScene, type Layout } from '../../../views/pictures/scene.js';

export interface Slot {
  name: string;
  /** Counted from 1. */
  seed: number;
  state: 'playing' | 'through' | 'out' | 'champion';
}

interface Facts {
  /** Up to three rounds, each with half the matches of the one before. */
  columns: { heading: string; matches: Pair<Slot | null>[] }[];
}

export const BRACKET_NAME_LENGTH = 11;
const MARGIN = 12;
const GAP = 28;
const TOP = 48;
const SLOT = 40;
const MATCH = 2 * SLOT + 18;
const SEED_WIDTH = 44;
const INKS = { playing: PAPER, through: GOLD, out: MUTED, champion: INK };

export const bracketPicture = defineScene('bracket', layOut, describe);

function layOut(_: Translator, { columns }: Facts): Layout {
  const span = columns[0]!.matches.length * MATCH;
  const width = Math.min(360, Math.floor((WIDTH - 2 * MARGIN + GAP) / columns.length) - GAP);
  const left = (WIDTH - columns.length * (width + GAP) + GAP) / 2;
  return {
    height: TOP + span + 4,
    draw(pen) {
      columns.forEach(({ heading, matches }, column) => {
        const x = left + column * (width + GAP);
        const pitch = span / matches.length;
        pen.text(heading, [x, 8, width, 34], { scale: 3, colour: MUTED, align: 'centre' });
        matches.forEach((slots, row) => {
          const middle = TOP + (row + 0.5) * pitch;
          if (column > 0) drawFork(pen, x, middle, pitch / 4);
          slots.forEach((slot, side) => drawSlot(pen, slot, x, middle + (side ? 1 : -SLOT - 1), width));
        });
      });
    },
  };
}

/** The lines from the two matches that feed this one. */
function drawFork(pen: Pen, x: number, middle: number, reach: number): void {
  for (const y of [middle - reach, middle + reach]) pen.fill([x - GAP, y - 2, GAP / 2, 4], SLATE);
  pen.fill([x - GAP / 2 - 2, middle - reach - 2, 4, 2 * reach + 4], SLATE);
  pen.fill([x - GAP / 2, middle - 2, GAP / 2, 4], SLATE);
}

function drawSlot(pen: Pen, slot: Slot | null, x: number, y: number, width: number): void {
  pen.fill([x, y, width, SLOT], slot?.state === 'champion' ? GOLD : slot && slot.state !== 'out' ? SLATE : PANEL);
  if (!slot) return;
  const colour = INKS[slot.state];
  pen.text(String(slot.seed), [x + 4, y, SEED_WIDTH - 8, SLOT], {
    scale: 2,
    colour: slot.state === 'champion' ? INK : MUTED,
    align: 'right',
  });
  pen.text(slot.name, [x + SEED_WIDTH + 6, y, width - SEED_WIDTH - 10, SLOT], { scale: 3, colour });
}

function describe(t: Translator, { columns }: Facts): string[] {
  return [t('tournament-alt-bracket', { rounds: t.list(columns.map(({ heading }) => heading)) })];
}
