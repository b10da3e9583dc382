import type { Translator } from '../../i18n/translator.js';
import { controlId } from '../controls.js';
import { lines, small } from '../text.js';
import { buttonRows, COLOURS, pager, type View } from '../view.js';
import { identify, type Names, type Page } from './lists.js';

export function blocklistView(t: Translator, { items, page, last }: Page<string>, names: Names): View {
  const people = items.map((id) => identify(id, names));
  const description = people.length > 0 ? lines(...people, small(t('block-list-hint'))) : t('block-list-empty');
  return {
    card: { title: t('block-list-title'), description, colour: COLOURS.grey },
    rows: buttonRows(...pager(t, page, last, (to, via) => controlId('blocklist', to, via))),
  };
}
