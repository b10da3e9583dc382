import { DEFAULT_BUDGET } from '../../engine/risk.js';
import { ENEMIES_TO_ADVANCE } from '../../engine/tower.js';
import type { Translator } from '../../i18n/translator.js';
import type { LadderName, LadderPage, LadderRow } from '../../model/ladder.js';
import { GAMES_TO_SETTLE, OPPONENTS_TO_SETTLE } from '../../model/standing.js';
import { controlId, type Via } from '../controls.js';
import { bold, dotted, lines } from '../text.js';
import { button, buttonRows, COLOURS, field, pager, type View } from '../view.js';

const MEDALS = ['🥇', '🥈', '🥉'];

interface Board {
  title: string;
  wayIn: string;
  note: string;
  score(score: number[]): string;
}

const BOARDS: Record<LadderName, (t: Translator) => Board> = {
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
};

export function ladderView(
  t: Translator,
  ownerId: string,
  { ladder, page, pages, total, rows, own }: LadderPage,
): View {
  const board = BOARDS[ladder](t);
  const row = ({ place, name, score }: LadderRow): string =>
    dotted(`${MEDALS[place - 1] ?? `\`#${place}\``} ${bold(name)}`, board.score(score));
  const idOf = (to: number, via: Via): string => controlId('ladder', ownerId, ladder, to, via);
  return {
    card: {
      title: t('ladder-title', { ladder: board.title }),
      description: lines(...rows.map(row)) || t('ladder-empty'),
      colour: COLOURS.gold,
      fields: [
        own
          ? field(t('ladder-your-place-of', { place: own.place, total }), row(own))
          : field(t('ladder-your-place'), board.wayIn),
      ],
      footer: dotted(t('page-of', { page: page + 1, pages }), board.note),
    },
    rows: buttonRows(
      ...pager(t, page, pages - 1, idOf),
      own && own.page !== page && button(t('ladder-button-mine'), idOf(own.page, 'mine')),
    ),
  };
}

function ratedBoard(t: Translator, title: string, wayIn: string): Board {
  return {
    title,
    wayIn,
    note: t('ladder-rating-note', { games: GAMES_TO_SETTLE, opponents: OPPONENTS_TO_SETTLE }),
    score: ([settled, points = 0, games = 0]) => t('ladder-rating', { settled: Boolean(settled), points, games }),
  };
}
