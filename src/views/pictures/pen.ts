import type { Canvas, Path2D, SKRSContext2D } from '@napi-rs/canvas';
import { drawable, GLYPH_SIZE, glyph } from './font.js';
import type { Sprite } from './sprites.js';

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
  readonly #context: SKRSContext2D;
  #colour: number | undefined;

  constructor(canvas: Canvas) {
    this.#context = canvas.getContext('2d');
    // Also discards the record of what a reused canvas drew before, which would otherwise grow.
    this.#context.reset();
    this.#context.imageSmoothingEnabled = false;
  }

  fill([x, y, width, height]: Box, colour: number): void {
    this.#dip(colour);
    this.#context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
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

  #shape(path: Path2D, x: number, y: number, [across, down]: readonly [number, number], colour: number): void {
    this.#dip(colour);
    this.#context.setTransform(across, 0, 0, down, Math.round(x), Math.round(y));
    this.#context.fill(path);
    this.#context.resetTransform();
  }

  /** Text in the middle of a box's height. What is too long is narrowed, then wrapped if there is room, then cut. */
  text(text: string, box: Box, { scale, colour, align = 'left', shadow }: TextStyle): void {
    const [x, y, width, height] = box;
    const { lines, across } = fit(drawable(text), box, scale);
    const down = lines.length > 1 ? 2 : Math.min(scale, across + 1);
    const top = y + Math.ceil((height - (lines.length * GLYPH_SIZE - 1) * down) / 2);
    const write = (offset: number, ink: number) =>
      lines.forEach((line, row) => {
        const spare = width - (line.length * GLYPH_SIZE - 1) * across;
        const left = x + { left: 0, centre: Math.floor(spare / 2), right: spare }[align];
        for (let column = 0; column < line.length; column++) {
          const at = [left + column * GLYPH_SIZE * across + offset, top + row * GLYPH_SIZE * down + offset] as const;
          this.#shape(glyph(line.charAt(column)), ...at, [across, down], ink);
        }
      });
    if (shadow !== undefined) write(across, shadow);
    write(0, colour);
  }

  /** Copies a sprite at a whole scale. A negative scale mirrors it within the same place. */
  sprite(sprite: Sprite, x: number, y: number, scale: number): void {
    const { image, width, height } = sprite;
    const left = scale < 0 ? x - width * scale : x;
    this.#context.setTransform(scale, 0, 0, Math.abs(scale), Math.round(left), Math.round(y));
    this.#context.drawImage(image, sprite.x, sprite.y, width, height, 0, 0, width, height);
    this.#context.resetTransform();
  }

  /** Enlarges a small canvas to the picture's width. */
  backdrop(canvas: Canvas): void {
    this.#context.drawImage(canvas, 0, 0, WIDTH, (canvas.height * WIDTH) / canvas.width);
  }

  dimmed(dim: boolean, draw: () => void): void {
    if (dim) this.#context.globalAlpha = 0.28;
    draw();
    if (dim) this.#context.globalAlpha = 1;
  }

  #dip(colour: number): void {
    // Setting a colour costs as much as drawing a letter with it.
    if (colour === this.#colour) return;
    this.#colour = colour;
    this.#context.fillStyle = `#${colour.toString(16).padStart(6, '0')}`;
  }
}

function fit(text: string, [, , width, height]: Box, scale: number): { lines: string[]; across: number } {
  const room = (across: number) => Math.floor((width + across) / (GLYPH_SIZE * across));
  for (let across = scale; across >= 2; across--) {
    if (text.length <= room(across)) return { lines: [text], across };
  }
  if (height >= 4 * GLYPH_SIZE && text.length <= 2 * room(2)) {
    const space = text.lastIndexOf(' ', room(2));
    const split = space > 0 && text.length - space - 1 <= room(2) ? space : Math.ceil(text.length / 2);
    return { lines: [text.slice(0, split).trim(), text.slice(split).trim()], across: 2 };
  }
  return { lines: [text.length <= room(1) ? text : `${text.slice(0, room(1) - 1)}…`], across: 1 };
}
