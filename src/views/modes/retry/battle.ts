import type { BattleOf } from '../../../model/battle.js';
import { formatName } from '../../terms.js';
import { small } from '../../text.js';
import type { ModeView } from '../mode-view.js';

export const retryBattle: ModeView<BattleOf<'retry'>> = {
  title: (t, { purpose, setup }) => t('retry-title', { turn: purpose.fromTurn, format: formatName(t, setup) }),
  brief: (t) => small(t('retry-brief')),
};
