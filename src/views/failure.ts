import { translator } from '../i18n/translator.js';
import type { Fault } from '../model/reasons.js';

/** What a player is told of a fault. The reference finds its line in the log. */
export function apology(fault: Fault, reference: string, isSaved: boolean): string {
  const t = translator('en');
  return `${t(isSaved ? 'failure-undelivered' : `failure-${fault}`)}\n-# ${t('failure-reference', { reference })}`;
}
