import type { Mode } from '../../core/mode.js';
import { Refusal } from '../../core/refusal.js';
import { startPractice } from './practice.js';

export const practiceMode: Mode<'practice'> = {
  rematch(action, { setup, seats: [, seat] }) {
    if (seat.pilot?.kind !== 'search') throw new Refusal('unknown-control');
    const rival = seat.userId === undefined ? undefined : { id: seat.userId, name: seat.name };
    return startPractice(action, setup, seat.pilot.difficulty, rival);
  },
};
