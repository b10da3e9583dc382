import type { Translator } from '../i18n/translator.js';
import type { Fault } from '../model/reasons.js';
import { lines, small } from './text.js';

/** What a player is told of a fault. The reference finds its line in the log. */
export function apology(t: Translator, fault: Fault, reference: string, isSaved: boolean): string {
  return lines(t(isSaved ? 'failure-undelivered' : `failure-${fault}`), small(t('failure-reference', { reference })));
}
