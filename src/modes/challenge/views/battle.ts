import type { BattleOf } from '../../../model/battle.js';
import { dealBrief, dealEnding } from '../../../views/battle/dealt.js';
import type { ModeView } from '../../../views/mode-view.js';
import { formatName } from '../../../views/terms.js';

export const challengeBattle: ModeView<BattleOf<'challenge'>> = {
  title: (t, { purpose: { ranked, dealt }, setup }) =>
    t(dealt ? 'challenge-dealt-battle-title' : 'challenge-battle-title', { ranked, format: formatName(t, setup) }),
  backdrop: ({ purpose }) => (purpose.ranked ? 'arena' : 'grass'),
  brief: dealBrief,
  forfeitCost: (t) => t('challenge-forfeit-cost'),
  ending: dealEnding,
};
