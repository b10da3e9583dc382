import type { Translator } from '../../../i18n/translator.js';
import { backdrop } from '../../../views/pictures/backdrops.js';
import { GOLD, INK, mix, MUTED, PANEL, PAPER, SIDE_COLOURS, SLATE } from '../../../views/pictures/colours.js';
import type { Figure } from '../../../views/pictures/figure.js';
import { drawFigure } from '../../../views/pictures/parts.js';
import { type Box, type Pen, textWidth } from '../../../views/pictures/pen.js';
import { defineScene, type Layout } from '../../../views/pictures/scene.js';

interface Facts {
  floor: number;
  player: { lives: number; team: Figure[] };
  enemies: { name: string; lives: number; team: Figure[] }[];
  /** The index of the enemy who is next, while the run lasts. */
  next?: number;
}

type Climber = Facts['player'];

const HEIGHT = 448;
const ROOMS: Box = [300, 60, 488, 380];
const GAP = 8;
const ICON_PITCH = 64;
const HEART = 0xff5c74;

export const towerPicture = defineScene('tower', layOut, describe);

function layOut(t: Translator, { floor, player, enemies, next }: Facts): Layout {
  return {
    height: HEIGHT,
    draw(pen) {
      pen.backdrop(backdrop('night'));
      const title = { colour: GOLD, align: 'centre', shadow: INK } as const;
      pen.text(t('picture-floor'), [12, 24, 260, 32], { ...title, scale: 4, colour: PAPER });
      pen.text(String(floor), [12, 68, 260, 64], { ...title, scale: 8 });
      drawPlayer(t, pen, player);
      for (const [index, enemy] of enemies.entries()) {
        drawEnemy(t, pen, enemy, index + 1, index === next, room(index, enemies.length));
      }
    },
  };
}

function room(index: number, count: number): Box {
  const [left, top, width, height] = ROOMS;
  const columns = count <= 3 ? 1 : 2;
  const rows = Math.ceil(count / columns);
  const across = (width + GAP) / columns;
  const down = Math.min(128, Math.floor((height + GAP) / rows));
  const y = top + Math.floor((height + GAP - rows * down) / 2) + Math.floor(index / columns) * down;
  return [left + (index % columns) * across, y, across - GAP, down - GAP];
}

function drawPlayer(t: Translator, pen: Pen, { lives, team }: Climber): void {
  const [lead] = team;
  const pose = { size: 'portrait', scale: 6, grounded: true, faceRight: true, dim: lives <= 0 } as const;
  if (lead) drawFigure(pen, lead, [8, 140, 264, 204], pose);
  pen.panel([20, 380, 240, 56], INK, SIDE_COLOURS[0]);
  if (lives > 0) drawLives(pen, lives, [32, 384, 216, 48], 4, 'centre');
  else pen.text(t('picture-no-lives'), [32, 384, 216, 48], { scale: 3, colour: MUTED, align: 'centre' });
}

function drawEnemy(
  t: Translator,
  pen: Pen,
  { name, lives, team }: Facts['enemies'][number],
  number: number,
  isNext: boolean,
  box: Box,
): void {
  const [x, y, width, height] = box;
  const beaten = lives <= 0;
  const edge = isNext ? GOLD : beaten ? SLATE : SIDE_COLOURS[1];
  pen.panel(box, beaten ? INK : mix(PANEL, SIDE_COLOURS[1], isNext ? 0.4 : 0.1), edge);

  // A low room has space for one line only: the number, the lead Pokémon and the lives.
  const low = height < 112;
  const wide = width > 300;
  const heading: Box = [x + 14, y + (low ? 4 : 10), width - 28, low ? height - 8 : 32];
  const label = `${isNext ? '▶' : ''}${wide ? name.toUpperCase() : number}`;
  const statusWidth = low ? 76 : wide ? 200 : 148;
  const labelBox: Box = [heading[0], heading[1], heading[2] - (wide ? statusWidth + 8 : 0), heading[3]];
  pen.text(label, labelBox, { scale: 3, colour: isNext ? GOLD : beaten ? MUTED : PAPER });
  const status: Box = [x + width - 14 - statusWidth, heading[1], statusWidth, heading[3]];
  if (beaten)
    pen.text(t(low ? 'picture-beaten-short' : 'picture-beaten'), status, {
      scale: 3,
      colour: 0x4cd964,
      align: 'right',
    });
  else drawLives(pen, lives, status, 3, 'right');

  if (low) drawIcons(pen, team.slice(0, 1), [x + 84, y + 4, ICON_PITCH, height - 8], beaten);
  else drawIcons(pen, team, [x + 12, y + 46, width - 24, 64], beaten);
}

/** A heart for each life, or one heart and a count when they would not fit. */
function drawLives(pen: Pen, lives: number, box: Box, scale: number, align: 'centre' | 'right'): void {
  const hearts = '♥'.repeat(lives);
  pen.text(textWidth(hearts, scale) <= box[2] ? hearts : `♥${lives}`, box, { scale, colour: HEART, align });
}

function drawIcons(pen: Pen, team: Figure[], [x, y, width, height]: Box, dim: boolean): void {
  const slots = Math.floor(width / ICON_PITCH);
  const shown = team.length <= slots ? team : team.slice(0, slots - 1);
  for (const [place, figure] of shown.entries()) {
    drawFigure(pen, figure, [x + place * ICON_PITCH, y, ICON_PITCH, height], { size: 'icon', scale: 2, dim });
  }
  if (shown.length === team.length) return;
  const used = shown.length * ICON_PITCH;
  const style = { scale: 3, colour: dim ? SLATE : MUTED, align: 'centre' } as const;
  pen.text(`+${team.length - shown.length}`, [x + used, y, width - used, height], style);
}

function describe(t: Translator, { floor, player, enemies, next }: Facts): string[] {
  return [
    t('alt-tower', { floor, lives: player.lives }),
    ...enemies.map(({ name, lives }, index) =>
      lives > 0 ? t('alt-tower-enemy', { name, lives, next: index === next }) : t('alt-tower-beaten', { name }),
    ),
  ];
}
