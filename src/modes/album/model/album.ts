import { z } from 'zod';
import type { Pack, Species } from '../../../engine/rules.js';
import { count, day } from '../../../model/fields.js';

export const CATCHES_A_DAY = 3;
/** Twice what the largest pack can hold. */
export const MOST_FORMS = 10_000;

export const album = z.object({
  /** By name, and so also those of packs that are no longer in use. */
  forms: z.array(z.string()).max(MOST_FORMS),
  /** How many were caught on the day of the latest catch. */
  caught: z.object({ day, count }).optional(),
});
export type Album = z.infer<typeof album>;

/** A place in the album. */
export interface Slot {
  name: string;
  type: string;
  isFilled: boolean;
  shiny: boolean;
}

/** A species and what it evolves into. Anything earlier in its line cannot be reached from it. */
export function formsOf({ name, line }: Species): string[] {
  return line.slice(line.indexOf(name));
}

/** Every form of the pack once, in its order. `shinies` are species, which are shiny in all their forms. */
export function slotsOf(pack: Pack, { forms }: Album, shinies: readonly string[] = []): Slot[] {
  const owned = new Set(forms);
  const slots = new Map<string, Slot>();
  for (const species of pack.species) {
    for (const name of formsOf(species)) {
      const slot = slots.get(name) ?? { name, type: species.type, isFilled: owned.has(name), shiny: false };
      slot.shiny ||= slot.isFilled && shinies.includes(species.name);
      slots.set(name, slot);
    }
  }
  return [...slots.values()];
}

/** Should the album ever overflow, what goes is the oldest of what this pack lacks. */
export function addForms(pack: Pack, album: Album, names: string[]): void {
  album.forms.push(...names);
  let excess = album.forms.length - MOST_FORMS;
  if (excess <= 0) return;
  const inPack = new Set(pack.species.flatMap(formsOf));
  album.forms = album.forms.filter((name) => inPack.has(name) || excess-- <= 0);
}

/** The species in the album that have a form still to come. */
export function yetToEvolve(pack: Pack, { forms }: Album): Species[] {
  const owned = new Set(forms);
  return pack.species.filter((each) => owned.has(each.name) && formsOf(each).some((form) => !owned.has(form)));
}

export function yetToCatch(pack: Pack, { forms }: Album): Species[] {
  const owned = new Set(forms);
  return pack.species.filter(({ name }) => !owned.has(name));
}

/** An album as it is shown. */
export interface OpenAlbum {
  album: Album;
  shinies: string[];
  catchesLeft: number;
  /** When the day's catches start afresh. */
  renewsAt: number;
}
