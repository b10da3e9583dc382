import type { Format } from '../engine/line.js';
import { SPECIAL } from '../engine/turn.js';
import type { Translator } from '../i18n/translator.js';

export function choiceName(t: Translator, letter: string): string {
  return t(letter === SPECIAL ? 'choice-special' : 'choice-attack');
}

export function formatName(t: Translator, { mode, criterion }: Format): string {
  return t('format-name', { mode, criterion });
}

export function formatRule(t: Translator, { mode, criterion }: Format): string {
  return mode === 'optimise' ? t('format-rule-optimise', { criterion }) : t(`format-rule-${mode}`);
}
