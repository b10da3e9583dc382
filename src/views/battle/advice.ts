import { SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import type { Advice, Change, Matchup } from '../../model/review.js';
import { bold, lines, paragraph, small } from '../text.js';
import { winningLineText } from './winning-line.js';

export function adviceText(t: Translator, advice: Advice): string {
  const assumption = small(t('review-assumption'));
  switch (advice.kind) {
    case 'would-have-won':
      return lines(
        changeText(t, advice),
        t('review-would-win'),
        winningLineText(t, advice.line, advice.turn),
        assumption,
      );
    case 'better': {
      const gain = advice.draws
        ? t('review-would-draw')
        : t('review-would-score', { knockouts: advice.extraKnockouts });
      return lines(changeText(t, advice), gain, assumption);
    }
    case 'no-help': {
      const opening = t(advice.exhaustive ? 'review-hopeless' : 'review-none-found');
      return lines(paragraph(opening, matchupText(t, 'theirs', advice.matchup)), assumption);
    }
    case 'won':
      return paragraph(t('review-won'), matchupText(t, 'mine', advice.matchup));
    case 'was-winning':
      return lines(t('review-stopped-early', { turns: advice.turns }), assumption);
    case 'withheld':
      return t('review-withheld');
    case 'too-short':
      return t('review-too-short');
  }
}

function changeText(t: Translator, { turn, choice, sent, stays }: Change): string {
  const values = { turn, pokemon: bold(t.species(sent)) };
  if (choice !== SPECIAL) return t('review-change-attack', values);
  return t(stays ? 'review-change-reorder' : 'review-change-switch', values);
}

function matchupText(t: Translator, star: 'mine' | 'theirs', matchup: Matchup): string {
  const { knockouts, effectiveness: factor } = matchup;
  const names = { mine: bold(t.species(matchup.mine)), theirs: bold(t.species(matchup.theirs)) };
  return paragraph(
    t(star === 'mine' ? 'review-your-key' : 'review-their-key', { ...names, hasEdge: factor > 1, factor }),
    t('review-score', { pokemon: names[star], knockouts }),
  );
}
