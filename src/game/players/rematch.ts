import type { Game } from '../../model/game.js';
import { isBetweenMembers } from '../../model/risk.js';
import { challengeAgain } from '../challenges/rematch.js';
import type { PlayerAction } from '../core/action.js';
import { ownSide } from '../core/games.js';
import { modeOf } from '../core/mode.js';
import type { Started } from '../core/played.js';
import { Refusal } from '../core/refusal.js';
import { rematchRisk } from '../risk/matches.js';
import { finishedGame } from './history.js';

/** Plays the computer again at once, or challenges the other member on the same terms. */
export async function rematch(action: PlayerAction, id: string, replacing?: string): Promise<Started<Game>> {
  const game = await finishedGame(action, id, 'battle', 'risk');
  ownSide(action, game);
  if (game.kind === 'risk') {
    if (!isBetweenMembers(game)) return { game: await rematchRisk(action, game) };
    return { game: await challengeAgain(action, game, { game: 'risk', instant: game.instant, budget: game.budget }) };
  }
  const mode = modeOf(action, game);
  if (!mode.rematch) throw new Refusal('unknown-control');
  return mode.rematch(action, game, replacing);
}
