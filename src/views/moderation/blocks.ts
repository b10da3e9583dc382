import type { Translator } from '../../i18n/translator.js';
import { lines, small } from '../text.js';
import { COLOURS, type View } from '../view.js';
import { mention } from './actions.js';

export function blocklistView(t: Translator, blocked: string[]): View {
  const description =
    blocked.length > 0 ? lines(blocked.map(mention).join(' '), small(t('block-list-hint'))) : t('block-list-empty');
  return { card: { title: t('block-list-title'), description, colour: COLOURS.grey } };
}
