import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';

/** An image, and the part of it that is not empty. */
export interface Sprite {
  image: Image | Canvas;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Portraits are drawn to scale with one another; icons are all small, which suits a row of them. */
export type SpriteSize = 'portrait' | 'icon';

const root = dirname(createRequire(import.meta.url).resolve('pokesprite-images/package.json'));
const portraits = listSprites('pokemon-gen8');
const icons = listSprites('pokemon-gen7x');
// Bounded by the listing. Keeping a sprite takes less memory than discarding it and decoding it again.
const loaded = new Map<string, Sprite>();
const scratch = createCanvas(68, 56).getContext('2d');

function spriteKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/♀|\bfemale\b/g, 'f')
    .replace(/♂|\bmale\b/g, 'm')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function listSprites(set: string): Map<string, string> {
  const folder = join(root, set, 'regular');
  const files = readdirSync(folder).filter((file) => file.endsWith('.png'));
  return new Map(files.map((file) => [spriteKey(file.slice(0, -4)), join(folder, file)]));
}

/** A name only picks from the listing and never becomes part of a path, so a pack can reach no other file. */
export function spriteFile(name: string, size: SpriteSize): string | undefined {
  const key = spriteKey(name);
  return (size === 'icon' ? icons.get(key) : undefined) ?? portraits.get(key);
}

export async function loadSprite(name: string, size: SpriteSize): Promise<Sprite | undefined> {
  const file = spriteFile(name, size);
  if (!file) return undefined;
  const sprite = loaded.get(file) ?? trim(await loadImage(readFileSync(file)));
  loaded.set(file, sprite);
  return sprite;
}

function trim(image: Image): Sprite {
  const { width, height } = scratch.canvas;
  scratch.clearRect(0, 0, width, height);
  scratch.drawImage(image, 0, 0);
  const { data } = scratch.getImageData(0, 0, width, height);
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return { image, x: left, y: top, width: right - left, height: bottom - top };
}
