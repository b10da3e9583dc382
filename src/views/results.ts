import { opposite, SIDES } from '../engine/sides.js';
import type { Game, RatingChange, Result } from '../model/game.js';
import { seatName } from './seats.js';
import { bold, MARKS } from './text.js';
import type { Button } from './view.js';

/** What a kind of game says and offers once it is over. */
export interface Ending {
  text?: string;
  buttons: Button[];
}

const REDUCED: Record<NonNullable<RatingChange['reducedBy']>, string> = {
  repeat: 'repeated wins over one opponent count for less',
  forfeit: 'a forfeit earns nothing if it is early, repeated, or from someone with no other rated opponent',
};

export function verdict({ seats }: Game, { winner, forfeit }: Result, length: string): string {
  if (winner === null) return `🤝 It's a **draw** after ${length}.`;
  const wins = `🏆 ${bold(seatName(seats[winner]))} wins`;
  return forfeit ? `${wins}: ${bold(seatName(seats[opposite(winner)]))} forfeited.` : `${wins} in ${length}!`;
}

export function ratingLines({ seats }: Game, { ratings }: Result): string[] {
  if (!ratings) return [];
  return SIDES.map((side) => {
    const { before, after, provisional, reducedBy } = ratings[side];
    const notes = [`${after >= before ? '+' : '−'}${Math.abs(after - before)}`];
    if (provisional) notes.push('provisional');
    if (reducedBy) notes.push(REDUCED[reducedBy]);
    return `${MARKS[side]} ${bold(seatName(seats[side]))}: rating ${before} → **${after}** (${notes.join('; ')})`;
  });
}
