import type { Translator } from '../../i18n/translator.js';
import type { LadderRow } from '../../model/ladder.js';
import { literal, unbroken } from '../text.js';
import { MEDALS } from './seasons.js';

const LONGEST_SHORT_NAME = 16;

/** For a line that names several members, after a label in bold. */
export function shortName(t: Translator, name: string | undefined): string {
  if (name === undefined) return t('character-former-trainer');
  const letters = Array.from(name);
  const isLong = letters.length > LONGEST_SHORT_NAME;
  return unbroken(literal(isLong ? `${letters.slice(0, LONGEST_SHORT_NAME - 1).join('')}…` : name));
}

/** Those of the rows who are on the podium, each after their medal. Nothing if none is. */
export function podiumLine(t: Translator, rows: readonly LadderRow[]): string | undefined {
  const named = rows
    .filter(({ onPodium }) => onPodium)
    .map(({ place, name }) => `${MEDALS[place - 1]}\u00a0${shortName(t, name)}`);
  return named.join(' ') || undefined;
}
