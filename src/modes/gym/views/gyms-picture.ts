import type { LineMode } from '../../../engine/rules.js';
import type { Translator } from '../../../i18n/translator.js';
import { GOLD, INK, mix, PAPER, SLATE } from '../../../views/pictures/colours.js';
import type { Figure } from '../../../views/pictures/figure.js';
import { drawFigure } from '../../../views/pictures/parts.js';
import { type Pen, WIDTH } from '../../../views/pictures/pen.js';
import { defineScene, type Layout } from '../../../views/pictures/scene.js';

interface Hall {
  mode: LineMode;
  isMembers: boolean;
  team: Pick<Figure, 'name' | 'type'>[];
}

interface Facts {
  gyms: Hall[];
}

const GAP = 8;
const ROOF = 36;
const HALL = 148;
const ROOFS: Record<LineMode, number> = { set: 0xc2483f, rotate: 0x2f7fd1, optimise: 0x3c9a55 };

export const gymsPicture = defineScene('gyms', layOut, describe);

function layOut(t: Translator, { gyms }: Facts): Layout {
  return {
    height: GAP + gyms.length * (HALL + GAP),
    draw: (pen) => gyms.forEach((hall, row) => drawHall(t, pen, hall, GAP + row * (HALL + GAP))),
  };
}

function drawHall(t: Translator, pen: Pen, { mode, isMembers, team }: Hall, top: number): void {
  const [left, width] = [GAP + 4, WIDTH - 2 * GAP - 8];
  pen.panel([GAP, top, width + 8, HALL], mix(ROOFS[mode], PAPER, 0.75), isMembers ? GOLD : SLATE);
  pen.fill([left, top + 4, width, ROOF - 4], ROOFS[mode]);
  pen.fill([left, top + HALL - 28, width, 24], mix(ROOFS[mode], PAPER, 0.5));
  const name = t('gym-name', { mode }).toUpperCase();
  const style = { scale: 3, colour: isMembers ? GOLD : PAPER, align: 'centre', shadow: INK } as const;
  pen.text(isMembers ? `★ ${name} ★` : name, [left, top + 4, width, ROOF - 4], style);
  const pitch = Math.floor(width / Math.max(6, team.length));
  const pose = { size: team.length > 6 ? 'icon' : 'portrait', scale: 3, grounded: true } as const;
  for (const [place, figure] of team.entries()) {
    const x = Math.floor((WIDTH - team.length * pitch) / 2) + place * pitch;
    drawFigure(pen, figure, [x, top + ROOF, pitch, HALL - ROOF - 6], pose);
  }
}

function describe(t: Translator, { gyms }: Facts): string[] {
  return gyms.map(({ mode, team }) =>
    t('gym-alt', { gym: t('gym-name', { mode }), team: t.list(team.map(({ name }) => t.species(name))) }),
  );
}
