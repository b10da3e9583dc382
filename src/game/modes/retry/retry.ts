import { bothSides, opposite } from '../../../engine/sides.js';
import { retryTurn, secretOf } from '../../../model/battle.js';
import type { BattleGame } from '../../../model/game.js';
import { type Seat, seatOf } from '../../../model/seat.js';
import { requireFree, resumeOrStart } from '../../battle/live.js';
import { beginBattle } from '../../battle/start.js';
import type { Played } from '../../core/games.js';
import { Refusal } from '../../core/refusal.js';
import type { PlayerAction } from '../../core/service.js';
import { battleToReview } from '../../players/history.js';

/** Plays on from just before `turn`. The computer repeats the opponent's choices, which is what a review assumes. */
export async function retryFrom(action: PlayerAction, id: string, turn: number): Promise<Played<BattleGame>> {
  await requireFree(action);
  const { game, side } = await battleToReview(action, id);
  const secret = secretOf(game, action.now);
  if (secret) throw new Refusal(secret.refusal);
  const played = retryTurn(game, turn) - 1;
  const { pilot } = game.seats[opposite(side)];
  // A script may run on past the turns that were played.
  const letters = pilot?.kind === 'script' ? pilot.letters : game.choices[opposite(side)];
  const computer: Seat = { character: 'computer', pilot: { kind: 'script', letters } };
  return resumeOrStart(action, 'retry', () =>
    beginBattle(action, {
      purpose: { type: 'retry', fromTurn: played + 1 },
      seats: bothSides((seat) => (seat === side ? seatOf(action.member) : computer)),
      setup: game.setup,
      choices: bothSides((seat) => game.choices[seat].slice(0, played)),
    }),
  );
}
