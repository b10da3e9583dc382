import { opposite, type Side } from '../../engine/sides.js';
import type { Challenge, Game } from '../../model/game.js';
import { games } from '../../store/tables/game.js';
import { concedeBattle, enforceBattleDeadline } from '../battle/play.js';
import { enforceRiskDeadline } from '../risk/play.js';
import type { Action } from './action.js';
import { checkGameDeadline } from './deadlines.js';
import { removeFromIndex } from './game-index.js';
import { settle } from './settle.js';

// What happens to a game of any kind when it is not played out.

export async function enforceDeadline(action: Action, game: Game): Promise<void> {
  if (game.kind === 'battle') await enforceBattleDeadline(action, game);
  else if (game.kind === 'risk') await enforceRiskDeadline(action, game);
  else if (checkGameDeadline(action, game)) await closeChallenge(action, game, 'expired');
}

export function concede(action: Action, game: Game, side: Side): Promise<void> {
  if (game.kind === 'battle') return concedeBattle(action, game, side);
  if (game.kind === 'risk')
    return settle(action, { kind: 'risk', game, result: { winner: opposite(side), forfeit: true } });
  return closeChallenge(action, game, side === 0 ? 'cancelled' : 'declined');
}

/** A closed challenge is drawn one last time, and not kept. */
export async function closeChallenge(action: Action, challenge: Challenge, how: Challenge['closed']): Promise<void> {
  challenge.closed = how;
  delete challenge.deadline;
  action.changed.set(challenge.id, challenge);
  await deleteGame(action, challenge);
}

export async function deleteGame(action: Action, game: Game): Promise<void> {
  action.transaction.delete(games, game.id);
  for (const { userId } of game.seats) if (userId !== undefined) await removeFromIndex(action, userId, game.id);
}
