import type { BattleOf } from '../../../model/battle.js';
import { dealBrief, dealEnding } from '../../../views/battle/dealt.js';
import type { ModeView } from '../../../views/mode-view.js';
import { formatName } from '../../../views/terms.js';

export const practiceBattle: ModeView<BattleOf<'practice'>> = {
  title(t, { seats: [, { ai }], setup, purpose }) {
    const difficulty = ai?.kind === 'search' ? ai.difficulty : 'normal';
    return t(purpose.dealt ? 'practice-dealt-title' : 'practice-title', { difficulty, format: formatName(t, setup) });
  },
  brief: dealBrief,
  ending: dealEnding,
};
