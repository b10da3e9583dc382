import type { Translator } from '../../../i18n/translator.js';
import type { Board } from '../../../views/mode-view.js';

export function expeditionBoard(t: Translator): Board {
  return {
    title: t('ladder-expedition'),
    wayIn: t('ladder-expedition-way-in'),
    note: t('ladder-expedition-note'),
    score: ([cleared = 0, lives = 0, turns = 0]) =>
      t('ladder-expedition-score', { cleared, lives, turns: Math.abs(turns) }),
    previousBest: t('ladder-expedition-last-week'),
  };
}
