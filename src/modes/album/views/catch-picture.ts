import type { Translator } from '../../../i18n/translator.js';
import { backdrop } from '../../../views/pictures/backdrops.js';
import type { Figure } from '../../../views/pictures/figure.js';
import { drawFigure } from '../../../views/pictures/parts.js';
import { WIDTH } from '../../../views/pictures/pen.js';
import { defineScene, type Layout } from '../../../views/pictures/scene.js';

type Facts = Pick<Figure, 'name' | 'type' | 'shiny'>[];

const HEIGHT = 264;

/** The Pokémon on offer, or the one that was caught. */
export const catchPicture = defineScene('catch', layOut, (t, figures) => [
  t('alt-catch', { pokemon: t.list(figures.map(({ name }) => t.species(name))) }),
]);

function layOut(_: Translator, figures: Facts): Layout {
  const width = Math.floor(WIDTH / figures.length);
  const pose = { size: 'portrait', scale: figures.length > 3 ? 3 : 5, grounded: true } as const;
  return {
    height: HEIGHT,
    draw(pen) {
      pen.backdrop(backdrop('meadow'), 84);
      figures.forEach((figure, place) => drawFigure(pen, figure, [place * width, 8, width, HEIGHT - 32], pose));
    },
  };
}
