import { type Battle, toContender } from '../../engine/battle.js';
import { SIDES } from '../../engine/sides.js';
import type { BattleGame, Result } from '../../model/game.js';
import { factsOf, isRanked } from '../../model/modes/index.js';
import { playerIn } from '../../model/seat.js';
import { unlessDamaged } from '../core/damaged.js';
import type { Action } from '../core/service.js';
import { rateOnLadder } from '../ladders/rated-games.js';
import { recordSolve } from '../modes/daily/streaks.js';
import { recordTowerBattle } from '../modes/tower/results.js';
import { editTrainer, keepGains } from '../players/trainers.js';

/** Applies a result to everyone and everything that it touches, in the commit that ends the battle. */
export async function finishBattle(action: Action, game: BattleGame, battle: Battle, result: Result): Promise<void> {
  const { purpose } = game;
  game.result = result;
  game.pending = [null, null];
  delete game.deadline;

  for (const side of SIDES) {
    const member = playerIn(game.seats[side]);
    const trainer = member && (await unlessDamaged(action, editTrainer(action, member.id)));
    if (!trainer) continue;
    if (trainer.liveBattle === game.id) delete trainer.liveBattle;
    // Without a turn played, picking and forfeiting would fill a Pokédex for nothing.
    if (factsOf(purpose).paysGains && battle.turns > 0)
      keepGains(trainer, toContender(battle.sides[side], battle.chart));
    if (purpose.type === 'challenge') {
      trainer.record[result.winner === null ? 'draws' : result.winner === side ? 'wins' : 'losses']++;
    } else if (purpose.type === 'tower') {
      Object.assign(purpose, await recordTowerBattle(action, game, member, battle, result.winner));
    } else if (purpose.type === 'daily' && result.winner === side) {
      purpose.solve = await recordSolve(action, game.serverId, member, purpose);
    }
  }
  if (isRanked(purpose)) result.ratings = await rateOnLadder(action, game, result);
}
