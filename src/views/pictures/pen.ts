import type { Bitmap } from './bitmap.js';
import { drawable, GLYPH_SIZE, glyph, visible } from './font.js';
import type { Sprite } from './sprite.js';

export const WIDTH = 800;

export type Box = readonly [x: number, y: number, width: number, height: number];

export interface TextStyle {
  /** The largest size, in picture pixels to a font pixel. */
  scale: number;
  colour: number;
  align?: 'left' | 'centre' | 'right';
  shadow?: number;
}

export function inset([x, y, width, height]: Box, by: number): Box {
  return [x + by, y + by, width - 2 * by, height - 2 * by];
}

export function textWidth(text: string, scale: number): number {
  return drawable(text).length * GLYPH_SIZE * scale;
}

/** Draws on whole pixels only, so that nothing blurs. */
export class Pen {
  readonly #bitmap: Bitmap;
  readonly #flaws: string[] | undefined;

  /** Text that loses a character, or has to be squeezed past reading, is noted in `flaws`. */
  constructor(bitmap: Bitmap, flaws?: string[]) {
    this.#bitmap = bitmap;
    this.#flaws = flaws;
  }

  fill([x, y, width, height]: Box, colour: number): void {
    const { round } = Math;
    this.#bitmap.fill(round(x), round(y), round(width), round(height), this.#bitmap.palette.indexOf(colour));
  }

  /** A box with its corners clipped, and an edge if a colour is given for one. */
  panel(box: Box, colour: number, edge?: number): void {
    const [x, y, width, height] = box;
    this.fill([x + 4, y, width - 8, height], edge ?? colour);
    this.fill([x, y + 4, width, height - 8], edge ?? colour);
    if (edge !== undefined) this.fill(inset(box, 4), colour);
  }

  oval([x, y, width, height]: Box, colour: number, step = 4): void {
    for (let row = 0; row < height; row += step) {
      const reach = Math.sqrt(1 - ((2 * row + step) / height - 1) ** 2);
      const margin = Math.round(((1 - reach) * width) / 2 / step) * step;
      this.fill([x + margin, y + row, width - 2 * margin, step], colour);
    }
  }

  /** Text in the middle of a box's height. What is too long is narrowed, then wrapped if there is room, then cut. */
  text(text: string, box: Box, { scale, colour, align = 'left', shadow }: TextStyle): void {
    const [x, y, width, height] = box;
    const written = drawable(text);
    const { lines, across, isWhole } = fit(written, box, scale);
    if (this.#flaws && written !== visible(text)) this.#flaws.push(`"${text}" has a character that the font lacks`);
    if (!isWhole) this.#flaws?.push(`"${text}" is too long for ${width} pixels`);
    const down = lines.length > 1 ? 2 : Math.min(scale, across + 1);
    const top = Math.round(y) + Math.ceil((height - (lines.length * GLYPH_SIZE - 1) * down) / 2);
    lines.forEach((line, row) => {
      const spare = width - (line.length * GLYPH_SIZE - 1) * across;
      const left = Math.round(x + { left: 0, centre: Math.floor(spare / 2), right: spare }[align]);
      const lineTop = top + row * GLYPH_SIZE * down;
      if (shadow !== undefined) this.#write(line, left + across, lineTop + across, across, down, shadow);
      this.#write(line, left, lineTop, across, down, colour);
    });
  }

  #write(line: string, left: number, top: number, across: number, down: number, colour: number): void {
    const index = this.#bitmap.palette.indexOf(colour);
    for (let column = 0; column < line.length; column++) {
      for (const { x, y, length } of glyph(line.charAt(column))) {
        this.#bitmap.fill(left + (column * GLYPH_SIZE + x) * across, top + y * down, length * across, down, index);
      }
    }
  }

  /** Copies a sprite at a whole scale. What is too large for the box loses its sides and its feet. */
  sprite(sprite: Sprite, box: Box, { scale, mirrored }: { scale: number; mirrored?: boolean }): void {
    const left = Math.round(box[0]) | 0;
    const top = Math.round(box[1]) | 0;
    const columns = Math.min(sprite.width, Math.floor(box[2] / scale));
    const rows = Math.min(sprite.height, Math.floor(box[3] / scale));
    const margin = (sprite.width - columns) >> 1;
    const bitmap = this.#bitmap;
    const indexes = sprite.colours.map((colour) => bitmap.palette.indexOf(colour));
    const { cells, width } = sprite;
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        const cell = cells[y * width + margin + (mirrored ? columns - 1 - x : x)]!;
        if (cell > 0) bitmap.square(left + x * scale, top + y * scale, scale, indexes[cell - 1]!);
      }
    }
  }

  /** Starts the picture afresh from a backdrop, less its top `cut` rows. */
  backdrop(scenery: Bitmap, cut = 0): void {
    this.#bitmap.copy(scenery, cut);
  }
}

interface Fit {
  lines: string[];
  /** Picture pixels to a font pixel. */
  across: number;
  /** Whether every word is unbroken, and wide enough to read on a phone. */
  isWhole: boolean;
}

function fit(text: string, [, , width, height]: Box, scale: number): Fit {
  const room = (across: number) => Math.floor((width + across) / (GLYPH_SIZE * across));
  for (let across = scale; across >= 2; across--) {
    if (text.length <= room(across)) return { lines: [text], across, isWhole: true };
  }
  if (height >= 4 * GLYPH_SIZE && text.length <= 2 * room(2)) {
    const space = text.lastIndexOf(' ', room(2));
    const split = space > 0 && text.length - space - 1 <= room(2) ? space : Math.ceil(text.length / 2);
    return { lines: [text.slice(0, split).trim(), text.slice(split).trim()], across: 2, isWhole: split === space };
  }
  return { lines: [text.length <= room(1) ? text : `${text.slice(0, room(1) - 1)}…`], across: 1, isWhole: false };
}
