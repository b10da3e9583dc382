import { Bitmap } from './bitmap.js';
import { Pen, WIDTH } from './pen.js';
import { encodePng } from './png.js';
import type { Scene } from './scene.js';

/** Every picture up to this height is drawn in the same memory. */
const USUAL_HEIGHT = 640;
const memory = Buffer.alloc((WIDTH + 1) * USUAL_HEIGHT);

function draw(scene: Scene, flaws?: string[]): Bitmap {
  const layout = scene.layOut();
  const bitmap = new Bitmap(WIDTH, layout.height, memory);
  layout.draw(new Pen(bitmap, flaws));
  return bitmap;
}

/** The scene as a PNG. */
export function render(scene: Scene): Buffer {
  return encodePng(draw(scene));
}

/** Each text in the scene that lacks a glyph, or does not fit its place whole and legibly. */
export function textFlaws(scene: Scene): string[] {
  const flaws: string[] = [];
  draw(scene, flaws);
  return [...new Set(flaws)];
}
