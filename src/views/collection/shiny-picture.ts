import type { Species } from '../../engine/rules.js';
import type { Translator } from '../../i18n/translator.js';
import { backdrop } from '../pictures/backdrops.js';
import { drawFigure } from '../pictures/parts.js';
import { WIDTH } from '../pictures/pen.js';
import { defineScene, type Layout } from '../pictures/scene.js';

type Facts = Pick<Species, 'line' | 'type'>;

const HEIGHT = 264;

/** Every form of a species, in its shiny colours. */
export const shinyPicture = defineScene('shiny', layOut, (t, { line }) => [
  t('alt-shiny', { forms: t.list(line.map((form) => t.species(form))) }),
]);

function layOut(_: Translator, { line, type }: Facts): Layout {
  const width = Math.floor(WIDTH / line.length);
  return {
    height: HEIGHT,
    draw(pen) {
      pen.backdrop(backdrop('meadow'), 84);
      line.forEach((name, place) => {
        const pose = { size: 'portrait', scale: 5, grounded: true } as const;
        drawFigure(pen, { name, type, shiny: true }, [place * width, 8, width, HEIGHT - 32], pose);
      });
    },
  };
}
