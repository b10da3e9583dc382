import { SIDES } from '../../engine/sides.js';
import type { RiskGame } from '../../model/game.js';
import { drafter, rebuildRisk } from '../../model/risk.js';
import { controlId } from '../controls.js';
import { seatName } from '../seats.js';
import { bold, lines, MARKS } from '../text.js';
import { buttonRows, COLOURS, pager, type View } from '../view.js';
import { armyText, DICE_KEY, narrateRound, roundHeading } from './narration.js';

/** Leaves room in the description for both armies. */
const PAGE_LENGTH = 3000;

export function riskLogView(game: RiskGame, wanted: number): View {
  const pages = drafter(game) === undefined ? pagesOf(game) : [];
  const last = Math.max(0, pages.length - 1);
  const page = Math.min(wanted, last);
  const shown = pages[page];
  const armies = SIDES.map(
    (side) => `${MARKS[side]} ${bold(seatName(game.seats[side]))}: ${armyText(game.units, game.armies[side] ?? [])}`,
  );
  return {
    card: {
      title: `📜 Risk log${shown ? ` · ${roundHeading(game, shown.round)}` : ''}`,
      description: lines(...(page === 0 ? [...armies, ''] : []), shown?.text ?? 'No dice were rolled.'),
      colour: COLOURS.grey,
      footer: `Page ${page + 1} of ${last + 1} · ${DICE_KEY}`,
    },
    rows: buttonRows(...pager(page, last, (to, via) => controlId('log', game.id, to, via))),
  };
}

/** A page for each round, or two for one that is too long. */
function pagesOf(game: RiskGame): { round: number; text: string }[] {
  return rebuildRisk(game).rounds.flatMap((attacks, index) => {
    const whole = narrateRound(game.units, attacks, true);
    const halves = [attacks.slice(0, attacks.length >> 1), attacks.slice(attacks.length >> 1)];
    const texts = whole.length <= PAGE_LENGTH ? [whole] : halves.map((half) => narrateRound(game.units, half, true));
    return texts.map((text) => ({ round: index + 1, text }));
  });
}
