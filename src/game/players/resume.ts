import { type Game, isLive } from '../../model/game.js';
import { liveBattleOf } from '../battle/start.js';
import { enforceDeadline } from '../core/endings.js';
import { loadGameIndex } from '../core/game-index.js';
import { findIntactGame } from '../core/games.js';
import type { PlayerAction } from '../core/service.js';

/** The caller's live battle or, failing that, their latest unfinished Risk match or open challenge. */
export async function gameToResume(action: PlayerAction): Promise<Game | undefined> {
  const battle = await liveBattleOf(action, action.member.id);
  if (battle) return battle;
  const { solo, shared, sent, received } = await loadGameIndex(action, action.member.id);
  for (const id of [...solo, ...shared, ...sent, ...received].sort().reverse()) {
    const game = await findIntactGame(action, id);
    if (!game || game.kind === 'battle') continue;
    await enforceDeadline(action, game);
    if (isLive(game)) return game;
  }
  return undefined;
}
