import { type PlainKey, translator } from '../i18n/translator.js';
import { DamagedValueError, NewerFormatError, StoreUnavailableError } from '../store/errors.js';

/** What a player is told of a fault. The reference finds its line in the log. */
export function apology(error: unknown, reference: string, isSaved: boolean): string {
  const t = translator('en');
  return `${t(isSaved ? 'failure-undelivered' : cause(error))}\n-# ${t('failure-reference', { reference })}`;
}

function cause(error: unknown): PlainKey {
  if (error instanceof StoreUnavailableError) return 'failure-store';
  if (error instanceof DamagedValueError) return 'failure-damaged';
  return error instanceof NewerFormatError ? 'failure-newer' : 'failure-unknown';
}
