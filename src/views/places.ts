import type { Translator } from '../i18n/translator.js';
import type { Place } from '../model/place.js';
import { lines } from './text.js';

/** What is missing where the bot is not, and the links that the reader can use to play in more places. */
export function installNote(t: Translator, { kind }: Place, links: { server?: string; account?: string }): string {
  const addToServer = links.server !== undefined && t('place-add-to-server', { link: links.server });
  return lines(
    kind === 'server-without-bot' && (addToServer || t('place-without-bot')),
    kind === 'group-dm' && t('place-without-bot'),
    links.account !== undefined && t('place-add-to-account', { link: links.account }),
  );
}
