import { SIDES } from '../../engine/sides.js';
import { drafter, rebuildRisk } from '../../game/risk/play.js';
import type { RiskGame } from '../../store/tables/game.js';
import { controlId } from '../controls.js';
import { bold, lines, MARKS } from '../text.js';
import { buttonRows, COLOURS, pager, type View } from '../view.js';
import { roundHeading } from './match.js';
import { armyText, narrateRound } from './narration.js';

export function riskLogView(game: RiskGame, wanted: number): View {
  const rounds = drafter(game) === undefined ? rebuildRisk(game).rounds : [];
  const last = Math.max(0, rounds.length - 1);
  const page = Math.min(wanted, last);
  const attacks = rounds[page];
  const armies = SIDES.map(
    (side) => `${MARKS[side]} ${bold(game.seats[side].name)}: ${armyText(game.units, game.armies[side] ?? [])}`,
  );
  return {
    card: {
      title: `📜 Risk log${attacks ? ` · ${roundHeading(game, page + 1)}` : ''}`,
      description: lines(
        ...(page === 0 ? [...armies, ''] : []),
        attacks ? narrateRound(game.units, attacks, true) : 'No dice were rolled.',
      ),
      colour: COLOURS.grey,
      footer: `Page ${page + 1} of ${last + 1} · Dice in bold are hits`,
    },
    rows: buttonRows(...pager(page, last, (to, via) => controlId('log', game.id, to, via))),
  };
}
