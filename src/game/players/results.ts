import { toContender } from '../../engine/battle.js';
import { type Side, SIDES } from '../../engine/sides.js';
import type { Game } from '../../model/game.js';
import { type Member, playerIn } from '../../model/seat.js';
import type { Trainer } from '../../model/trainer.js';
import { factsOf } from '../../modes/records.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import type { Ending } from '../core/ending.js';
import { editTrainer, keepGains } from './trainers.js';

export interface Player {
  side: Side;
  member: Member;
  /** It is written when the action commits. */
  trainer: Trainer;
}

/** The members who play in a game, less any whose trainer is damaged: that must not stop a game from ending. */
export async function playersOf(action: Action, game: Game): Promise<Player[]> {
  const players: Player[] = [];
  for (const side of SIDES) {
    const member = playerIn(game.seats[side]);
    const trainer = member && (await unlessDamaged(action, editTrainer(action, member.id)));
    if (trainer) players.push({ side, member, trainer });
  }
  return players;
}

/** Frees a game's players, and adds its result and gains to their trainers. */
export async function updateTrainers(action: Action, ending: Ending): Promise<void> {
  const { game, result } = ending;
  const { winner } = result;
  for (const { side, trainer } of await playersOf(action, game)) {
    trainer.liveBattles = trainer.liveBattles.filter((id) => id !== game.id);
    if (result.void) continue;
    const tally = winner === side ? 'wins' : 'losses';
    if (ending.kind === 'risk') {
      trainer.risk[tally]++;
      continue;
    }
    const { battle } = ending;
    const { paysGains, countsInRecord } = factsOf(ending.game.purpose);
    // Without a turn played, picking and forfeiting would fill a Pokédex for nothing.
    if (paysGains && battle.turns > 0) keepGains(trainer, toContender(battle.sides[side], battle.chart));
    if (countsInRecord) trainer.record[winner === null ? 'draws' : tally]++;
  }
}
