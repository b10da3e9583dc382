import type { BattleOf } from '../../../model/battle.js';
import { formatName } from '../../terms.js';
import type { ModeView } from '../mode-view.js';

export const practiceBattle: ModeView<BattleOf<'practice'>> = {
  title(t, { seats: [, { pilot }], setup }) {
    const difficulty = pilot?.kind === 'search' ? pilot.difficulty : 'normal';
    return t('practice-title', { difficulty, format: formatName(t, setup) });
  },
};
