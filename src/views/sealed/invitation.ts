import { ButtonStyle } from 'discord.js';
import type { Pair } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { Challenge, DuelTerms } from '../../model/game.js';
import type { Seat } from '../../model/seat.js';
import { controlId } from '../controls.js';
import { seatName } from '../seats.js';
import { bold, lines, small } from '../text.js';
import { button, type Button } from '../view.js';

// A sealed duel's part of a challenge's message. Nothing here may read the sealed line.

export function describeDuel(t: Translator, seats: Pair<Seat>, terms: DuelTerms): string {
  return lines(
    t('duel-terms', { challenger: bold(seatName(t, seats[0])), size: terms.pool.lineSize }),
    runningScore(t, seats, terms),
    small(t('duel-stakes', { ranked: terms.ranked })),
  );
}

export function runningScore(
  t: Translator,
  seats: Pair<Seat>,
  { score: [firstWins, secondWins], isRematch }: Pick<DuelTerms, 'score' | 'isRematch'>,
): string | undefined {
  if (!isRematch) return undefined;
  const [first, second] = [bold(seatName(t, seats[0])), bold(seatName(t, seats[1]))];
  return t('duel-score', { first, firstWins, secondWins, second });
}

/** `card` is for the challenge's own message, which the click redraws if the duel is over. */
export function pickButton(t: Translator, { id }: Challenge, on: 'card' | 'link'): Button {
  return button(t('duel-button-pick'), controlId('duel-pick', id, on), ButtonStyle.Success);
}

/** An expired challenge is not kept, so the button carries all that a duel needs of it. */
export function sendAsDuelButton(t: Translator, [challenger, opponent]: Pair<Seat>, ranked: boolean): Button {
  const id = controlId('duel-send', challenger.userId!, opponent.userId ?? 'anyone', ranked);
  return button(t('duel-button-send'), id, ButtonStyle.Primary);
}
