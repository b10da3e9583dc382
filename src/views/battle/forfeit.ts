import type { Translator } from '../../i18n/translator.js';
import type { BattleGame } from '../../model/game.js';
import { modeViewOf } from '../../modes/views.js';
import { controlId } from '../controls.js';
import { paragraph } from '../text.js';
import { confirmation, type View } from '../view.js';

export function forfeitView(t: Translator, game: BattleGame): View {
  const cost = modeViewOf(game).forfeitCost?.(t, game) ?? t('forfeit-is-free');
  return confirmation(
    paragraph(t('forfeit-question'), cost),
    t('forfeit-yes'),
    controlId('concede', game.id),
    t('forfeit-no'),
  );
}
