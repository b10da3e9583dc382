import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';

// The canvas library only turns sprite and font files into pixels, once each. Pictures are composed without it.

/** As large as a sprite's file. */
const [WIDTH, HEIGHT] = [68, 56];

export interface Decoded {
  width: number;
  height: number;
  rgba: Uint8ClampedArray;
}

const require = createRequire(import.meta.url);
const fonts = new Set<string>();
let loaded: { skia: typeof Skia; context: Skia.SKRSContext2D } | undefined;

/** Loaded late, so that the bot still runs where the native module does not. */
function library(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  // Otherwise a letter that our font lacks would be drawn in whatever font the machine has.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const skia: typeof Skia = require('@napi-rs/canvas');
  return (loaded = { skia, context: skia.createCanvas(WIDTH, HEIGHT).getContext('2d') });
}

function capture(width: number, height: number, draw: (context: Skia.SKRSContext2D) => void): Decoded {
  const { context } = library();
  context.reset();
  draw(context);
  return { width, height, rgba: context.getImageData(0, 0, width, height).data };
}

export function decodeImage(file: string): Decoded {
  const image = new (library().skia.Image)();
  image.src = readFileSync(file);
  return capture(WIDTH, HEIGHT, (context) => context.drawImage(image, 0, 0));
}

/** One character of a subset of Press Start 2P, in a square of `size` pixels. */
export function decodeGlyph(character: string, subset: string, size: number): Decoded {
  const file = `@fontsource/press-start-2p/files/press-start-2p-${subset}-400-normal.woff2`;
  if (!fonts.has(subset) && !library().skia.GlobalFonts.registerFromPath(require.resolve(file), `pixel-${subset}`)) {
    throw new Error(`The font ${file} could not be read. Run npm install to restore it.`);
  }
  fonts.add(subset);
  return capture(size, size, (context) => {
    context.font = `${size}px "pixel-${subset}"`;
    context.fillText(character, 0, size);
  });
}
