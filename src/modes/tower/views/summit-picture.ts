import { TOP_FLOOR } from '../../../engine/tower.js';
import type { Translator } from '../../../i18n/translator.js';
import { pokemonName } from '../../../views/figures.js';
import { scatter } from '../../../views/pictures/backdrops.js';
import { GOLD, INK, mix, PAPER } from '../../../views/pictures/colours.js';
import type { Figure } from '../../../views/pictures/figure.js';
import { drawFigure } from '../../../views/pictures/parts.js';
import { type Pen, WIDTH } from '../../../views/pictures/pen.js';
import { defineScene, type Layout } from '../../../views/pictures/scene.js';

interface Facts {
  team: Figure[];
}

const HEIGHT = 348;
const ROOF = 280;
const SKY_BANDS = 10;
const MOST_DRAWN = 6;

export const summitPicture = defineScene('summit', layOut, describe);

function layOut(t: Translator, { team }: Facts): Layout {
  return {
    height: HEIGHT,
    draw(pen) {
      drawSunrise(pen);
      drawRoof(pen);
      const style = { colour: GOLD, align: 'centre', shadow: INK } as const;
      pen.text(t('picture-summit'), [16, 24, WIDTH - 32, 56], { ...style, scale: 5 });
      const shown = team.slice(0, MOST_DRAWN);
      const pitch = shown.length > 4 ? 128 : 184;
      for (const [place, figure] of shown.entries()) {
        const x = (WIDTH - shown.length * pitch) / 2 + place * pitch;
        const pose = { size: 'portrait', scale: 4, grounded: true, faceRight: x + pitch / 2 <= WIDTH / 2 } as const;
        drawFigure(pen, figure, [x, 108, pitch, ROOF - 100], pose);
      }
    },
  };
}

function drawSunrise(pen: Pen): void {
  const depth = ROOF / SKY_BANDS;
  for (let band = 0; band < SKY_BANDS; band++) {
    pen.fill([0, band * depth, WIDTH, HEIGHT - band * depth], mix(0x2b2a66, 0xffa06b, band / (SKY_BANDS - 1)));
  }
  for (const [x, y] of scatter(30, 0, 28)) pen.fill([x * 4, y * 4, 4, 4], PAPER);
  pen.oval([260, 128, 280, 280], mix(GOLD, 0xffa06b, 0.5));
  pen.oval([288, 156, 224, 224], mix(GOLD, PAPER, 0.4));
  for (const [x, y] of scatter(26, 58, 68)) pen.oval([x * 4 - 64, y * 4, 128, 64], 0xffe3dc);
}

function drawRoof(pen: Pen): void {
  pen.fill([0, ROOF, WIDTH, 16], 0xb9b3dc);
  pen.fill([0, ROOF + 16, WIDTH, HEIGHT - ROOF - 16], 0x332f57);
  for (let row = 0; row < 2; row++) {
    for (let x = -28 * row; x < WIDTH; x += 56) pen.fill([x, ROOF + 20 + row * 24, 52, 20], 0x6a649b);
  }
}

function describe(t: Translator, { team }: Facts): string[] {
  return [
    t('alt-summit', { floors: TOP_FLOOR, team: t.list(team.map(({ name, shiny }) => pokemonName(t, name, shiny))) }),
  ];
}
