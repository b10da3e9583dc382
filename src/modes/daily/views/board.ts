import type { Translator } from '../../../i18n/translator.js';
import type { Board } from '../../../views/mode-view.js';

export function dailyBoard(t: Translator): Board {
  return {
    title: t('ladder-daily'),
    wayIn: t('ladder-daily-way-in'),
    note: t('ladder-daily-note'),
    score: ([streak = 0]) => `🔥 ${t('daily-days', { days: streak })}`,
  };
}
