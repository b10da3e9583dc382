import type { Pair } from '../../engine/sides.js';
import { shownHp } from '../text.js';
import type { Figure } from './scenes.js';

// Figures that a picture and its alt text must agree on.

export const SIDE_NAMES: Pair<string> = ['Red', 'Blue'];

export function isAlive(figure: Figure): boolean {
  return figure.hp > 0;
}

export function hpReading(figure: Figure): string {
  return `${shownHp(figure.hp)}/${shownHp(figure.maxHp)}`;
}

/** Both sides' chances, adding up to 100. Only a certainty reads 0 or 100. */
export function percentages(chance: number): Pair<number> {
  const rounded = Math.round(chance * 100);
  const red = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
  return [red, 100 - red];
}
