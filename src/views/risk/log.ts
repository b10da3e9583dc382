import { SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { RiskGame } from '../../model/game.js';
import { drafter, rebuildRisk } from '../../model/risk.js';
import { controlId } from '../controls.js';
import { sideName } from '../seats.js';
import { dotted, lines } from '../text.js';
import { buttonRows, COLOURS, pager, type View } from '../view.js';
import { armyText, narrateRound, roundHeading } from './narration.js';

/** Leaves room in the description for both armies. */
const PAGE_LENGTH = 3000;

export function riskLogView(t: Translator, game: RiskGame, wanted: number): View {
  const pages = drafter(game) === undefined ? pagesOf(t, game) : [];
  const last = Math.max(0, pages.length - 1);
  const page = Math.min(wanted, last);
  const shown = pages[page];
  const armies = SIDES.map(
    (side) => `${t('lead-in', { name: sideName(t, game, side) })} ${armyText(t, game.units, game.armies[side] ?? [])}`,
  );
  return {
    card: {
      title: dotted(t('risk-log-title'), shown && roundHeading(t, game, shown.round)),
      description: lines(...(page === 0 ? [...armies, ''] : []), shown?.text ?? t('risk-no-dice')),
      colour: COLOURS.grey,
      footer: dotted(t('page-of', { page: page + 1, pages: last + 1 }), t('risk-dice-key')),
    },
    rows: buttonRows(...pager(t, page, last, (to, via) => controlId('log', game.id, to, via))),
  };
}

/** A page for each round, or two for one that is too long. */
function pagesOf(t: Translator, game: RiskGame): { round: number; text: string }[] {
  return rebuildRisk(game).rounds.flatMap((attacks, index) => {
    const whole = narrateRound(t, game.units, attacks, true);
    const halves = [attacks.slice(0, attacks.length >> 1), attacks.slice(attacks.length >> 1)];
    const texts = whole.length <= PAGE_LENGTH ? [whole] : halves.map((half) => narrateRound(t, game.units, half, true));
    return texts.map((text) => ({ round: index + 1, text }));
  });
}
