import { DEFAULT_BUDGET } from '../../engine/risk.js';
import { ENEMIES_TO_ADVANCE } from '../../engine/tower.js';
import type { Translator } from '../../i18n/translator.js';
import type { LadderName } from '../../model/ladder.js';
import { GAMES_TO_SETTLE, OPPONENTS_TO_SETTLE } from '../../model/standing.js';

/** The words for one ladder. */
export interface Board {
  title: string;
  wayIn: string;
  note: string;
  score(score: number[]): string;
  /** Heads the best of the period before, on a ladder that names them. */
  previousBest?: string;
}

export const BOARDS: Record<LadderName, (t: Translator) => Board> = {
  pokemon: (t) => ratedBoard(t, t('ladder-pokemon'), t('ladder-pokemon-way-in')),
  risk: (t) => ratedBoard(t, t('risk-name'), t('ladder-risk-way-in', { budget: DEFAULT_BUDGET })),
  tower: (t) => ({
    title: t('ladder-tower'),
    wayIn: t('ladder-tower-way-in', { enemies: ENEMIES_TO_ADVANCE }),
    note: t('ladder-tower-note'),
    score: ([floor = 0, battles = 0]) => t('ladder-tower-score', { floor, battles: -battles }),
  }),
  daily: (t) => ({
    title: t('ladder-daily'),
    wayIn: t('ladder-daily-way-in'),
    note: t('ladder-daily-note'),
    score: ([streak = 0]) => `🔥 ${t('daily-days', { days: streak })}`,
  }),
  expedition: (t) => ({
    title: t('ladder-expedition'),
    wayIn: t('ladder-expedition-way-in'),
    note: t('ladder-expedition-note'),
    score: ([cleared = 0, lives = 0, turns = 0]) =>
      t('ladder-expedition-score', { cleared, lives, turns: Math.abs(turns) }),
    previousBest: t('ladder-expedition-last-week'),
  }),
};

function ratedBoard(t: Translator, title: string, wayIn: string): Board {
  return {
    title,
    wayIn,
    note: t('ladder-rating-note', { games: GAMES_TO_SETTLE, opponents: OPPONENTS_TO_SETTLE }),
    score: ([settled, points = 0, games = 0]) => t('ladder-rating', { settled: Boolean(settled), points, games }),
  };
}
