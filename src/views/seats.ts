import type { Side } from '../engine/sides.js';
import type { Translator } from '../i18n/translator.js';
import type { Game } from '../model/game.js';
import { type Seat, trainerClass } from '../model/seat.js';
import { bold, MARKS } from './text.js';

export function seatName(t: Translator, seat: Seat): string {
  return seat.character === undefined ? seat.name : t(`character-${seat.character}`);
}

/** A side's colour and its name in bold. */
export function sideName(t: Translator, { seats }: Game, side: Side): string {
  return `${MARKS[side]} ${bold(seatName(t, seats[side]))}`;
}

export function enemyName(t: Translator, index: number): string {
  return t(`character-${trainerClass(index)}`);
}
