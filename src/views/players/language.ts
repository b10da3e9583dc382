import { DEFAULT_LANGUAGE, LANGUAGES } from '../../i18n/languages.js';
import type { Translator } from '../../i18n/translator.js';
import { bold, lines, small } from '../text.js';
import type { View } from '../view.js';

export function languageView(t: Translator, chosen: boolean): View {
  return {
    content: lines(
      t('language-yours', { language: bold(LANGUAGES[t.language].name), chosen }),
      small(t('language-scope')),
      t.language !== DEFAULT_LANGUAGE && small(t('language-model-translated')),
    ),
  };
}
