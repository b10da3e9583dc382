import type { Translator } from '../../../i18n/translator.js';
import { GOLD, INK, mix, PAPER, typeColour } from '../../../views/pictures/colours.js';
import { drawFigure } from '../../../views/pictures/parts.js';
import { type Box, inset, WIDTH } from '../../../views/pictures/pen.js';
import { defineScene, type Layout } from '../../../views/pictures/scene.js';
import type { Slot } from '../model/album.js';

const COLUMNS = 13;
const ROWS = 12;
const CELL = 60;
const RIM = (WIDTH - COLUMNS * CELL) / 2;

export const SLOTS_A_PAGE = COLUMNS * ROWS;

/** A page of the album: each form on its type's colour, or its shadow. */
export const albumPicture = defineScene('album', layOut, (t, slots) => [
  t('alt-album', { filled: slots.filter(({ isFilled }) => isFilled).length, all: slots.length }),
]);

function layOut(_: Translator, slots: Slot[]): Layout {
  const boxOf = (place: number): Box =>
    inset([RIM + (place % COLUMNS) * CELL, RIM + Math.floor(place / COLUMNS) * CELL, CELL, CELL], 2);
  return {
    height: Math.ceil(slots.length / COLUMNS) * CELL + 2 * RIM,
    draw(pen) {
      // The sprites use up the palette, so every tile takes its colour first.
      slots.forEach(({ type, isFilled, shiny }, place) => {
        const colour = isFilled ? mix(typeColour(type), PAPER, 0.6) : mix(INK, PAPER, 0.04);
        pen.panel(boxOf(place), colour, shiny ? GOLD : undefined);
      });
      for (const isFilled of [false, true]) {
        slots.forEach((slot, place) => {
          if (slot.isFilled !== isFilled) return;
          drawFigure(pen, slot, boxOf(place), { size: 'icon', scale: 2, dim: !isFilled });
        });
      }
    },
  };
}
