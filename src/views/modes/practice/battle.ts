import type { BattleOf } from '../../../model/battle.js';
import { formatName } from '../../terms.js';
import { dealBrief, dealEnding } from '../dealt.js';
import type { ModeView } from '../mode-view.js';

export const practiceBattle: ModeView<BattleOf<'practice'>> = {
  title(t, { seats: [, { pilot }], setup, purpose }) {
    const difficulty = pilot?.kind === 'search' ? pilot.difficulty : 'normal';
    return t(purpose.dealt ? 'practice-dealt-title' : 'practice-title', { difficulty, format: formatName(t, setup) });
  },
  brief: dealBrief,
  ending: dealEnding,
};
