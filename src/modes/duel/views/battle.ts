import { ButtonStyle } from 'discord.js';
import type { BattleOf } from '../../../model/battle.js';
import { controlId } from '../../../views/controls.js';
import type { ModeView } from '../../../views/mode-view.js';
import { runningScore } from '../../../views/sealed/invitation.js';
import { sealedLines } from '../../../views/sealed/lines.js';
import { lines } from '../../../views/text.js';
import { button } from '../../../views/view.js';

export const duelBattle: ModeView<BattleOf<'duel'>> = {
  title: (t, { purpose: { ranked } }) => t('duel-title', { ranked }),
  backdrop: ({ purpose }) => (purpose.ranked ? 'arena' : 'grass'),
  ending: (t, game) => ({
    text: lines(sealedLines(t, game), runningScore(t, game.seats, game.purpose)),
    buttons: [
      button(t('button-rematch'), controlId('duel-again', game.id), ButtonStyle.Primary),
      button(t('battle-button-replay'), controlId('replay', game.id, 0, 'open')),
    ],
  }),
};
