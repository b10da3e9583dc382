import { bothSides, opposite, type Side } from '../../../engine/sides.js';
import { ATTACK } from '../../../engine/turn.js';
import { requireFree, resumeOrStart } from '../../../game/battle/live.js';
import { beginBattle } from '../../../game/battle/start.js';
import type { PlayerAction } from '../../../game/core/action.js';
import type { Started } from '../../../game/core/played.js';
import { Refusal } from '../../../game/core/refusal.js';
import { battleToReview, mayRetry } from '../../../game/players/history.js';
import { type BattleOf, retryTurn, secretOf } from '../../../model/battle.js';
import type { BattleGame } from '../../../model/game.js';
import { type Seat, seatOf } from '../../../model/seat.js';

/** Plays on from just before `turn`. The computer repeats the opponent's choices, which is what a review assumes. */
export async function retryFrom(action: PlayerAction, id: string, turn: number, replacing?: string): Promise<Started> {
  await requireFree(action);
  const { game, side } = await battleToReview(action, id);
  const secret = secretOf(game, action.now);
  if (secret) throw new Refusal(secret.refusal);
  if (!mayRetry(action, game)) throw new Refusal('never-retried');
  const fromTurn = retryTurn(game, turn);
  const isWanted = ({ purpose }: BattleOf<'retry'>): boolean => purpose.of === id && purpose.fromTurn === fromTurn;
  return resumeOrStart(action, { mode: 'retry', isWanted, replacing }, () => {
    const { line, script } = planOf(action, game, side, fromTurn);
    const computer: Seat = { character: 'computer', ai: { kind: 'script', letters: script } };
    return beginBattle(action, {
      purpose: { type: 'retry', of: id, fromTurn, line },
      seats: bothSides((seat) => (seat === side ? seatOf(action.member) : computer)),
      setup: game.setup,
      choices: bothSides((seat) => game.choices[seat].slice(0, fromTurn - 1)),
    });
  });
}

/** The computer's choices, and the line that is known to beat them from `fromTurn`, if there is one. */
function planOf(
  action: PlayerAction,
  game: BattleGame,
  side: Side,
  fromTurn: number,
): { script: string; line?: string } {
  const { setup, choices, result, purpose } = game;
  const recorded = choices[opposite(side)];
  const { advice } = action.search('review', setup, choices, side, result?.winner);
  if (advice.kind === 'would-have-won' && advice.turn === fromTurn) return { script: recorded, line: advice.line };
  if (advice.kind === 'was-winning' && fromTurn > recorded.length)
    return { script: recorded, line: ATTACK.repeat(advice.turns) };
  const { ai } = game.seats[opposite(side)];
  return {
    // A script may run on past the turns that were played.
    script: ai?.kind === 'script' ? ai.letters : recorded,
    line: purpose.type === 'retry' && purpose.fromTurn === fromTurn ? purpose.line : undefined,
  };
}
