import type { Translator } from '../../i18n/translator.js';
import { type Badge, type BadgeRow, badgesIn, GOALS } from '../../model/collection/badges.js';
import type { Collection } from '../../model/collection/collection.js';
import { GOLD, INK, mix, PANEL, PAPER, SLATE } from '../pictures/colours.js';
import { drawBar, drawFigure } from '../pictures/parts.js';
import { type Box, inset, type Pen, WIDTH } from '../pictures/pen.js';
import { defineScene, type Layout } from '../pictures/scene.js';
import { EMBLEMS } from './emblems.js';

interface Facts {
  rows: BadgeRow[];
  progress: Collection['progress'];
  shinies: { name: string; type: string }[];
}

const RIM = 20;
const PITCH = 84;
const ROW = 92;
const SHELF = 68;
const SHINIES_SHOWN = 11;
const MEDAL = 76;
const EMBLEM_SCALE = 6;
const WOOD = 0x8a5a32;
/** For each row, how far a medal's edge is set in at a height from 0 to 1: an octagon, a shield, a disc and a card. */
const OUTLINES: Record<BadgeRow, (down: number) => number> = {
  battle: (down) => Math.max(0, Math.abs(down - 0.5) - 0.22),
  career: (down) => 0.04 + Math.max(0, down - 0.6) ** 2 * 2.6,
  journey: (down) => 0.5 - Math.sqrt(0.25 - (down - 0.5) ** 2),
  album: (down) => (Math.abs(down - 0.5) > 0.44 ? 0.1 : 0.05),
};

export const casePicture = defineScene('badges', layOut, describe);

function layOut(_: Translator, { rows, progress, shinies }: Facts): Layout {
  const shelfTop = RIM + rows.length * ROW;
  const height = shelfTop + (shinies.length > 0 ? SHELF : 0) + RIM;
  return {
    height,
    draw(pen) {
      const whole: Box = [0, 0, WIDTH, height];
      pen.panel(whole, WOOD, mix(WOOD, INK, 0.45));
      pen.panel(inset(whole, 12), PANEL, GOLD);
      rows.forEach((row, down) =>
        badgesIn(row).forEach((badge, across) => {
          const share = (progress[badge] ?? 0) / GOALS[badge];
          drawBadge(pen, row, badge, share, RIM + 6 + across * PITCH, RIM + 8 + down * ROW);
        }),
      );
      if (shinies.length > 0) pen.fill([16, shelfTop + 2, WIDTH - 32, 4], GOLD);
      shinies.slice(-SHINIES_SHOWN).forEach((figure, place) => {
        const box: Box = [RIM + 6 + place * 68, shelfTop + 12, 64, 56];
        drawFigure(pen, { ...figure, shiny: true }, box, { size: 'icon', scale: 2 });
      });
    },
  };
}

/** A medal once it is earned. Until then, the hollow that it will fill. */
function drawBadge(pen: Pen, row: BadgeRow, badge: Badge, share: number, x: number, y: number): void {
  const [colour, emblem] = EMBLEMS[badge];
  const isEarned = share >= 1;
  const medal: Box = [x, y, MEDAL, MEDAL];
  drawShape(pen, row, medal, () => (isEarned ? GOLD : INK));
  if (isEarned) drawShape(pen, row, inset(medal, 4), (down) => mix(colour, down < 0.4 ? PAPER : INK, 0.12));
  const stamp = (offset: number, ink: number): void =>
    emblem.split('/').forEach((line, down) => {
      for (const { index, 0: bar } of line.matchAll(/#+/g)) {
        const [left, top] = [x + 17 + index * EMBLEM_SCALE, y + 15 + down * EMBLEM_SCALE];
        pen.fill([left + offset, top + offset, bar.length * EMBLEM_SCALE, EMBLEM_SCALE], ink);
      }
    });
  if (isEarned) stamp(3, mix(colour, INK, 0.6));
  stamp(0, isEarned ? PAPER : SLATE);
  if (share > 0 && !isEarned) drawBar(pen, [x + 8, y + MEDAL - 6, MEDAL - 16, 10], share, GOLD);
}

function drawShape(pen: Pen, row: BadgeRow, [x, y, width, height]: Box, colourAt: (down: number) => number): void {
  for (let top = 0; top < height; top += 4) {
    const down = (top + 2) / height;
    const margin = Math.round((OUTLINES[row](down) * width) / 4) * 4;
    pen.fill([x + margin, y + top, width - 2 * margin, 4], colourAt(down));
  }
}

function describe(t: Translator, { rows, progress }: Facts): string[] {
  const badges = rows.flatMap(badgesIn);
  const earned = badges.filter((badge) => (progress[badge] ?? 0) >= GOALS[badge]);
  return [t('alt-badges', { earned: earned.length, all: badges.length })];
}
