import type { BattleOf } from '../../../model/battle.js';
import { formatName } from '../../terms.js';
import type { ModeView } from '../mode-view.js';

export const challengeBattle: ModeView<BattleOf<'challenge'>> = {
  title: (t, { purpose, setup }) =>
    t('challenge-battle-title', { ranked: purpose.ranked, format: formatName(t, setup) }),
  backdrop: ({ purpose }) => (purpose.ranked ? 'arena' : 'grass'),
  forfeitCost: (t) => t('challenge-forfeit-cost'),
};
