import { ENEMIES_TO_ADVANCE } from '../../../engine/tower.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Board } from '../../../views/mode-view.js';

export function towerBoard(t: Translator): Board {
  return {
    title: t('ladder-tower'),
    wayIn: t('ladder-tower-way-in', { enemies: ENEMIES_TO_ADVANCE }),
    note: t('ladder-tower-note'),
    score: ([floor = 0, battles = 0]) => t('ladder-tower-score', { floor, battles: -battles }),
  };
}
