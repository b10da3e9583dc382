import type { Translator } from '../../i18n/translator.js';
import { controlId } from '../controls.js';
import { confirmation, type View } from '../view.js';

export function erasureView(t: Translator): View {
  return confirmation(t('privacy-question'), t('privacy-yes'), controlId('erase'), t('privacy-no'));
}

export function exportView(t: Translator, stored: unknown): View {
  const file = { name: 'tallgrass-data.json', data: Buffer.from(JSON.stringify(stored, undefined, 1)) };
  return { content: t('privacy-exported'), file };
}
