import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { type Sprite, spriteFromPixels } from './sprite.js';

/** Portraits are drawn to scale with one another; icons are all small, which suits a row of them. */
export type SpriteSize = 'portrait' | 'icon';

const SETS = { portrait: 'pokemon-gen8', icon: 'pokemon-gen7x' };

const listings = new Map<string, Map<string, string>>();
// Bounded by the listings, at about a kilobyte each.
const loaded = new Map<string, Sprite>();

function spriteKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/♀|\bfemale\b/g, 'f')
    .replace(/♂|\bmale\b/g, 'm')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function listing(size: SpriteSize, shiny: boolean): Map<string, string> {
  const set = `${SETS[size]}/${shiny ? 'shiny' : 'regular'}`;
  let files = listings.get(set);
  if (!files) {
    const folder = join(dirname(createRequire(import.meta.url).resolve('pokesprite-images/package.json')), set);
    const names = readdirSync(folder).filter((file) => file.endsWith('.png'));
    listings.set(set, (files = new Map(names.map((file) => [spriteKey(file.slice(0, -4)), join(folder, file)]))));
  }
  return files;
}

/** A name only picks from the listing and never becomes part of a path, so a pack can reach no other file. */
export function spriteFile(name: string, size: SpriteSize, shiny = false): string | undefined {
  const key = spriteKey(name);
  return listing(size, shiny).get(key) ?? listing('portrait', shiny).get(key);
}

export function loadSprite(name: string, size: SpriteSize, shiny = false): Sprite | undefined {
  const file = spriteFile(name, size, shiny);
  if (!file) return undefined;
  let sprite = loaded.get(file);
  if (!sprite) loaded.set(file, (sprite = spriteFromPixels(PNG.sync.read(readFileSync(file)))));
  return sprite;
}
