import { type Game, isDraft, isLive } from '../../model/game.js';
import { idsIn, LISTS, RECEIVED_LISTS, SENT_LISTS } from '../../model/game-index.js';
import { liveBattlesOf } from '../battle/live.js';
import type { PlayerAction } from '../core/action.js';
import { enforceDeadline } from '../core/endings.js';
import { loadGameIndex } from '../core/game-index.js';
import { findIntactGame, loadGame, ownSide } from '../core/games.js';
import { Refusal } from '../core/refusal.js';
import { requireEligible } from '../moderation/eligibility.js';

const MOST_OFFERED = 10;

/** What the caller has yet to finish or answer. Whatever has a clock running comes first. */
export async function gamesToResume(action: PlayerAction): Promise<Game[]> {
  const found: Game[] = (await liveBattlesOf(action, action.member.id)).reverse();
  for (const mode of Object.values(action.modes)) found.push(...((await mode.resumable?.(action)) ?? []));

  const index = await loadGameIndex(action, action.member.id);
  const ids = [LISTS.solo, LISTS.shared, ...SENT_LISTS, ...RECEIVED_LISTS].flatMap((list) => idsIn(index, list));
  for (const id of ids.sort().reverse()) {
    if (found.length >= MOST_OFFERED) break;
    const game = await findIntactGame(action, id);
    if (!game || game.kind === 'battle') continue;
    await enforceDeadline(action, game);
    if (isLive(game)) found.push(game);
  }
  const isTimed = ({ deadline }: Game): number => Number(deadline !== undefined);
  return found.sort((a, b) => isTimed(b) - isTimed(a)).slice(0, MOST_OFFERED);
}

/** A game that `/battle resume` offered, as it now stands. */
export async function resumeGame(action: PlayerAction, id: string): Promise<Game> {
  const game = await loadGame(action, id, 'battle', 'risk', 'challenge');
  if (isDraft(game)) throw new Refusal('game-gone');
  ownSide(action, game);
  await enforceDeadline(action, game);
  return game;
}

/** A banned member may finish a game that began on this server, but not bring one in, nor post a challenge again. */
export async function requireMayShow(action: PlayerAction, game: Game): Promise<void> {
  if (game.kind !== 'challenge' && game.serverId === action.serverId) return;
  await requireEligible(action, action.serverId, action.member.id, 'casual');
}
