import { languageOf } from '../i18n/languages.js';
import { translator } from '../i18n/translator.js';
import type { Words } from './protocol.js';

/** What Discord's client itself writes on a message, in a person's language. The page fills in the `{slots}`. */
export function wordsIn(locale: string): Words {
  const t = translator(languageOf(locale));
  return {
    used: t('playground-used', { user: '{user}', command: '{command}' }),
    thinking: t('playground-thinking', { bot: '{bot}' }),
    edited: t('playground-edited'),
    onlyYou: t('playground-only-you'),
    dismiss: t('playground-dismiss'),
    choose: t('playground-choose'),
    pickRange: t('playground-pick-range', { least: '{least}', most: '{most}' }),
    done: t('playground-done'),
    noAnswer: t('playground-no-answer'),
  };
}
