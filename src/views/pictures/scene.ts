import type { Translator } from '../../i18n/translator.js';
import type { Pen } from './pen.js';

/** How tall a picture is, and how to draw it. Every picture is `WIDTH` pixels wide, and starts dark. */
export interface Layout {
  height: number;
  draw: (pen: Pen) => void;
}

/** A picture that has not been drawn yet, and may never be. */
export interface Scene {
  /** Names the file. */
  kind: string;
  /** The same for scenes that look the same. */
  key(): string;
  layOut(): Layout;
  /** The sentences of its alt text. */
  describe(): string[];
}

/**
 * Makes a kind of scene, for a view to put on a card. `Facts` must be plain JSON, and should hold no player's name:
 * the font cannot draw most of them.
 */
export function defineScene<Facts>(
  kind: string,
  layOut: (t: Translator, facts: Facts) => Layout,
  describe: (t: Translator, facts: Facts) => string[],
): (t: Translator, facts: Facts) => Scene {
  return (t, facts) => ({
    kind,
    key: () => JSON.stringify([kind, t.language, facts]),
    layOut: () => layOut(t, facts),
    describe: () => describe(t, facts),
  });
}
