import type { Pair, Winner } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { Figure } from './figure.js';

// Figures that a picture and its alt text must agree on.

/** How the catalogue tells the sides apart. */
export const SIDE_IDS = ['red', 'blue'] as const;

export function isAlive(figure: Figure): boolean {
  return figure.hp > 0;
}

/** The arguments with which alt text introduces a Pokémon. */
export function introduce(
  t: Translator,
  { name, type, level, shiny = false }: Figure,
): { name: string; type: string; level: number; shiny: boolean } {
  return { name: t.species(name), type: t.type(type), level, shiny };
}

export function describeResult(t: Translator, winner: Winner): string {
  return winner === null ? t('alt-draw') : t('alt-wins', { side: SIDE_IDS[winner] });
}

/** Both sides' chances, adding up to 100. Only a certainty reads 0 or 100. */
export function percentages(chance: number): Pair<number> {
  const rounded = Math.round(chance * 100);
  const red = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
  return [red, 100 - red];
}
