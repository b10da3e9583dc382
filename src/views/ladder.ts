import { DEFAULT_BUDGET } from '../engine/risk.js';
import { ENEMIES_TO_ADVANCE } from '../engine/tower.js';
import type { LadderName, LadderPage, LadderRow } from '../model/ladder.js';
import { GAMES_TO_SETTLE, OPPONENTS_TO_SETTLE } from '../model/standing.js';
import { controlId, type Via } from './controls.js';
import { bold, lines, plural } from './text.js';
import { button, buttonRows, COLOURS, field, pager, type View } from './view.js';

const MEDALS = ['🥇', '🥈', '🥉'];
const PROVISIONAL = `A rating is provisional, and ranks below the rest, until ${GAMES_TO_SETTLE} games against ${OPPONENTS_TO_SETTLE} opponents.`;

function rating([settled, points, games = 0]: number[]): string {
  return `${points}${settled ? '' : ' (provisional)'} · ${plural(games, 'game')}`;
}

const BOARDS: Record<LadderName, { title: string; wayIn: string; note: string; score: (score: number[]) => string }> = {
  pokemon: { title: 'Ranked Pokémon', wayIn: 'Play out a `/challenge ranked:true`', note: PROVISIONAL, score: rating },
  risk: {
    title: 'Risk',
    wayIn: `Finish a ${DEFAULT_BUDGET}-coin \`/risk\` against a member`,
    note: PROVISIONAL,
    score: rating,
  },
  tower: {
    title: 'Battle Tower',
    wayIn: `Clear a floor of at least ${ENEMIES_TO_ADVANCE} enemies with \`/tower climb\``,
    note: 'Equal floors rank by fewest battles.',
    score: ([floor, battles = 0]) => `floor ${floor} in ${plural(-battles, 'battle')}`,
  },
  daily: {
    title: 'Daily streaks',
    wayIn: 'Solve the `/daily` puzzle',
    note: 'A streak ends when a UTC day passes unsolved.',
    score: ([streak = 0]) => `🔥 ${plural(streak, 'day')}`,
  },
};

export function ladderView(ownerId: string, { ladder, page, pages, total, rows, own }: LadderPage): View {
  const board = BOARDS[ladder];
  const row = ({ place, name, score }: LadderRow): string =>
    `${MEDALS[place - 1] ?? `\`#${place}\``} ${bold(name)} · ${board.score(score)}`;
  const idOf = (to: number, via: Via): string => controlId('ladder', ownerId, ladder, to, via);
  return {
    card: {
      title: `🏆 Ladder · ${board.title}`,
      description: lines(...rows.map(row)) || 'Nobody is on this ladder yet.',
      colour: COLOURS.gold,
      fields: [
        own ? field(`Your place: ${own.place} of ${total}`, row(own)) : field('Your place', `${board.wayIn} to join.`),
      ],
      footer: `Page ${page + 1} of ${pages} · ${board.note}`,
    },
    rows: buttonRows(
      ...pager(page, pages - 1, idOf),
      own && own.page !== page && button('My place', idOf(own.page, 'mine')),
    ),
  };
}
