import { ButtonStyle } from 'discord.js';
import { opposite, type Side, SIDES } from '../engine/sides.js';
import type { Translator } from '../i18n/translator.js';
import type { Game, Result } from '../model/game.js';
import { controlId } from './controls.js';
import { seatName, sideName } from './seats.js';
import { bold } from './text.js';
import { button, type Button } from './view.js';

export function forfeitVerdict(t: Translator, { seats }: Game, winner: Side): string {
  return t('result-forfeit', {
    winner: bold(seatName(t, seats[winner])),
    loser: bold(seatName(t, seats[opposite(winner)])),
  });
}

export function ratingLines(t: Translator, game: Game, { ratings }: Result): string[] {
  if (!ratings) return [];
  return SIDES.map((side) => {
    const { before, after, provisional, reducedBy } = ratings[side];
    let notes = `${after >= before ? '+' : '−'}${t.number(Math.abs(after - before))}`;
    if (provisional) notes = t('result-notes', { notes, note: t('result-provisional') });
    if (reducedBy) notes = t('result-notes', { notes, note: t(`result-reduced-${reducedBy}`) });
    return t('result-rating', { player: sideName(t, game, side), before, after, notes });
  });
}

export function rematchButton(t: Translator, { id }: Game): Button {
  return button(t('button-rematch'), controlId('rematch', id), ButtonStyle.Primary);
}

export function detailsButton(t: Translator, { id }: Game): Button {
  return button(t('details-button'), controlId('details', id));
}

export function logButton(t: Translator, { id }: Game): Button {
  return button(t('button-log'), controlId('log', id, 0, 'open'));
}
