import type { Pair } from '../../engine/sides.js';

export const INK = 0x161a2c;
export const PANEL = 0x272e4b;
export const SLATE = 0x434d78;
export const MUTED = 0xa3acd1;
export const PAPER = 0xfff9ea;
export const GOLD = 0xffcf40;
export const SIDE_COLOURS: Pair<number> = [0xec4a55, 0x3f8ff5];

const TYPE_COLOURS = new Map(
  Object.entries({
    normal: 0xa3a08c,
    fire: 0xf2762e,
    water: 0x4a90e8,
    grass: 0x58b348,
    electric: 0xf5c928,
    ice: 0x74d3de,
    fighting: 0xc9403a,
    poison: 0xa552c2,
    ground: 0xd4a552,
    flying: 0x93a5f0,
    psychic: 0xf2588f,
    bug: 0x9cb324,
    rock: 0xab9152,
    ghost: 0x7259ab,
    dragon: 0x6550ed,
    dark: 0x6b5750,
    steel: 0x8aa5b5,
    fairy: 0xf09ad6,
  }),
);

/** A type's colour as 0xRRGGBB. A type that a pack made up gets one from its name, the same every time. */
export function typeColour(type: string): number {
  const key = type.trim().toLowerCase();
  const known = TYPE_COLOURS.get(key);
  if (known !== undefined) return known;
  let hue = 0;
  for (const byte of Buffer.from(key)) hue = (hue * 131 + byte * 47) % 359;
  const channel = (peak: number) => Math.round(150 + 80 * Math.cos(((hue - peak) * Math.PI) / 180));
  return (channel(0) << 16) | (channel(120) << 8) | channel(240);
}

export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** From 0 to 255. */
export function brightness(colour: number): number {
  return 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255);
}

/** The square of the distance between two colours. */
export function difference(one: number, other: number): number {
  const red = (one >> 16) - (other >> 16);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = (one & 255) - (other & 255);
  return red * red + green * green + blue * blue;
}

/** Whichever of the dark and the light text colour reads better on this background. */
export function textOn(background: number): number {
  return brightness(background) > 142 ? INK : PAPER;
}

export function healthColour(share: number): number {
  if (share > 0.5) return 0x4cd964;
  return share > 0.2 ? 0xffb627 : 0xff3b30;
}
