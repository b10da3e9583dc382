import { SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';

/** Spells out `letters`, a side's choices from turn `from` to its win. */
export function winningLineText(t: Translator, letters: string, from: number): string {
  const specials = letters.split('').flatMap((letter, index) => (letter === SPECIAL ? t.number(from + index) : []));
  const last = from + letters.length - 1;
  if (specials.length === 0) return t('line-of-attacks', { from, last });
  return t('line-with-specials', { from, last, turns: t.list(specials), count: specials.length });
}
