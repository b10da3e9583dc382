import { opposite, type Side } from '../../engine/sides.js';
import { SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import type { Advice, Change, Matchup } from '../../model/review.js';
import type { Namer } from '../figures.js';
import { bold, lines, paragraph, small } from '../text.js';
import { winningLineText } from './winning-line.js';

type Whose = 'mine' | 'theirs';
type Named = (whose: Whose, form: string) => string;

/** Whether its first words name the turn to retry. */
export function namesItsTurn({ kind }: Advice): boolean {
  return kind === 'would-have-won' || kind === 'better' || kind === 'was-winning';
}

export function adviceText(t: Translator, nameOf: Namer, side: Side, advice: Advice, retryTurn: number): string {
  const named: Named = (whose, form) => bold(nameOf(whose === 'mine' ? side : opposite(side), form));
  const assumption = small(t('review-assumption'));
  switch (advice.kind) {
    case 'would-have-won':
      return lines(
        paragraph(changeText(t, named, advice), t('review-would-win')),
        winningLineText(t, advice.line, advice.turn),
        assumption,
      );
    case 'better': {
      const gain = advice.draws
        ? t('review-would-draw')
        : t('review-would-score', { knockouts: advice.extraKnockouts });
      return lines(paragraph(changeText(t, named, advice), gain), assumption);
    }
    case 'no-help': {
      const opening = t(advice.exhaustive ? 'review-hopeless' : 'review-none-found');
      return lines(paragraph(opening, matchupText(t, named, 'theirs', advice.matchup)), assumption);
    }
    case 'won':
      return paragraph(t('review-won'), matchupText(t, named, 'mine', advice.matchup));
    case 'was-winning':
      return lines(t('review-stopped-early', { turn: retryTurn, turns: advice.turns }), assumption);
    case 'withheld':
      return t('review-withheld');
    case 'too-short':
      return t('review-too-short');
  }
}

function changeText(t: Translator, named: Named, { turn, choice, sent, stays }: Change): string {
  const values = { turn, pokemon: named('mine', sent) };
  if (choice !== SPECIAL) return t('review-change-attack', values);
  return t(stays ? 'review-change-reorder' : 'review-change-switch', values);
}

function matchupText(t: Translator, named: Named, star: Whose, matchup: Matchup): string {
  const { knockouts, effectiveness: factor } = matchup;
  const names = { mine: named('mine', matchup.mine), theirs: named('theirs', matchup.theirs) };
  return paragraph(
    t(star === 'mine' ? 'review-your-key' : 'review-their-key', { ...names, hasEdge: factor > 1, factor }),
    t('review-score', { pokemon: names[star], knockouts }),
  );
}
