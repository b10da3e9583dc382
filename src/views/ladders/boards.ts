import { DEFAULT_BUDGET } from '../../engine/risk.js';
import type { Translator } from '../../i18n/translator.js';
import type { LadderName } from '../../model/ladder.js';
import { GAMES_TO_SETTLE, OPPONENTS_TO_SETTLE } from '../../model/standing.js';
import { MODE_LADDERS } from '../../modes/records.js';
import { MODE_VIEWS } from '../../modes/views.js';
import type { Board } from '../mode-view.js';

export function boardOf(t: Translator, ladder: LadderName): Board {
  if (ladder === 'pokemon') return ratedBoard(t, t('ladder-pokemon'), t('ladder-pokemon-way-in'));
  if (ladder === 'risk') return ratedBoard(t, t('risk-name'), t('ladder-risk-way-in', { budget: DEFAULT_BUDGET }));
  return MODE_VIEWS[MODE_LADDERS.get(ladder)!].board!(t);
}

function ratedBoard(t: Translator, title: string, wayIn: string): Board {
  return {
    title,
    wayIn,
    note: t('ladder-rating-note', { games: GAMES_TO_SETTLE, opponents: OPPONENTS_TO_SETTLE }),
    score: ([settled, points = 0, games = 0]) => t('ladder-rating', { settled: Boolean(settled), points, games }),
  };
}
