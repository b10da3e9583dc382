import type { Translator } from '../../i18n/translator.js';
import type { DealtTeams } from '../../model/dealt.js';
import type { BattleGame } from '../../model/game.js';
import type { EndScreen } from '../mode-view.js';
import { small } from '../text.js';

// For the modes that can deal their teams.

type Dealable = BattleGame & { purpose: DealtTeams };

export function dealBrief(t: Translator, { purpose, choices }: Dealable): string | undefined {
  return purpose.dealt && choices[0] === '' ? small(t('dealt-brief')) : undefined;
}

export function dealEnding(t: Translator, { purpose }: Dealable): EndScreen {
  const text = purpose.dealt ? small(t(purpose.canSwap ? 'dealt-rematch-swaps' : 'dealt-rematch-deals')) : undefined;
  return { text, buttons: [] };
}
