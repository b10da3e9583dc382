import type { BattleHooks } from '../../../game/core/action.js';
import { Refusal } from '../../../game/core/refusal.js';
import { startPractice } from './practice.js';

export const practiceHooks: BattleHooks<'practice'> = {
  rematch(action, game, replacing) {
    const [, seat] = game.seats;
    if (seat.ai?.kind !== 'search') throw new Refusal('unknown-control');
    if (seat.character === 'former-trainer') throw new Refusal('rival-gone');
    const { difficulty } = seat.ai;
    const rival = seat.userId === undefined ? undefined : { id: seat.userId, name: seat.name };
    return startPractice(
      action,
      { format: game.setup, difficulty, rival, dealt: game.purpose.dealt, earlier: game },
      replacing,
    );
  },
};
