import { choiceAt } from '../../../engine/turn.js';
import type { BattleOf } from '../../../model/battle.js';
import { winningLineText } from '../../../views/battle/winning-line.js';
import type { ModeView } from '../../../views/mode-view.js';
import { choiceName, formatName } from '../../../views/terms.js';
import { lines, small } from '../../../views/text.js';

export const retryBattle: ModeView<BattleOf<'retry'>> = {
  title: (t, { purpose, setup }) => t('retry-title', { turn: purpose.fromTurn, format: formatName(t, setup) }),

  brief(t, game) {
    const { fromTurn, line } = game.purpose;
    if (line === undefined) return small(t('retry-brief'));
    const side = game.seats[0].ai ? 1 : 0;
    const played = game.choices[side].slice(fromTurn - 1);
    return lines(
      small(winningLineText(t, line, fromTurn)),
      line.startsWith(played)
        ? t('retry-next-choice', { choice: choiceName(t, choiceAt(line, played.length)) })
        : small(t('retry-off-the-line')),
    );
  },
};
