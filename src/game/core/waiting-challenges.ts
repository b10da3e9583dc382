import type { Challenge } from '../../model/game.js';
import type { GameList } from '../../model/mode-facts.js';
import type { Action } from './action.js';
import { enforceDeadline } from './endings.js';
import { gamesListed } from './game-index.js';
import { findIntactGame } from './games.js';

/** The challenges that a user has sent or received, less any that turn out to have expired. */
export async function waitingChallenges(action: Action, userId: string, list: GameList): Promise<Challenge[]> {
  const waiting: Challenge[] = [];
  for (const id of await gamesListed(action, userId, list)) {
    const game = await findIntactGame(action, id);
    if (game?.kind !== 'challenge') continue;
    await enforceDeadline(action, game);
    if (!game.closed) waiting.push(game);
  }
  return waiting;
}
