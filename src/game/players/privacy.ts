import { bothSides } from '../../engine/sides.js';
import { type Game, isLive, sideOf } from '../../model/game.js';
import { GAME_LISTS } from '../../model/game-index.js';
import { gameIndexes } from '../../store/tables/game-index.js';
import { standings } from '../../store/tables/server.js';
import { towerRuns } from '../../store/tables/tower.js';
import { trainers } from '../../store/tables/trainer.js';
import { unlessDamaged } from '../core/damaged.js';
import { loadGameIndex } from '../core/game-index.js';
import { findIntactGame } from '../core/games.js';
import { withdraw } from '../core/retention.js';
import type { PlayerAction } from '../core/service.js';
import { leaveServer, standingId } from '../ladders/standings.js';
import { loadTrainer } from './trainers.js';

export async function exportData(action: PlayerAction): Promise<object> {
  const { transaction } = action;
  const userId = action.member.id;
  const trainer = await transaction.get(trainers, userId);
  const ladders: Record<string, unknown> = {};
  for (const serverId of trainer?.servers ?? [])
    ladders[serverId] = await transaction.get(standings, standingId(serverId, userId));
  const games: object[] = [];
  for (const id of await indexedGames(action)) {
    const game = await findIntactGame(action, id);
    if (game) games.push(withoutSecrets(game, userId));
  }
  const towerRun = await transaction.get(towerRuns, userId);
  return {
    userId,
    exportedAt: new Date(action.now).toISOString(),
    trainer: trainer ?? null,
    towerRun: towerRun ?? null,
    ladders,
    games,
  };
}

export async function eraseData(action: PlayerAction): Promise<void> {
  const userId = action.member.id;
  // These stand in for the trainer's own list of servers, should that be damaged.
  const seenIn = new Set([action.serverId]);
  // Games go first: a forfeit still writes to the trainer and the ladder.
  for (const id of (await unlessDamaged(action, indexedGames(action))) ?? []) {
    seenIn.add((await findIntactGame(action, id))?.serverId);
    await withdraw(action, userId, id);
  }
  const trainer = await unlessDamaged(action, loadTrainer(action, userId));
  for (const serverId of trainer?.servers ?? seenIn) {
    if (serverId !== undefined) await leaveServer(action, serverId, userId);
  }
  action.transaction.delete(gameIndexes, userId);
  action.transaction.delete(towerRuns, userId);
  action.transaction.delete(trainers, userId);
}

async function indexedGames(action: PlayerAction): Promise<string[]> {
  const index = await loadGameIndex(action, action.member.id);
  return GAME_LISTS.flatMap((row) => index[row]);
}

function withoutSecrets(game: Game, userId: string): object {
  if (game.kind === 'challenge') return game;
  const own = sideOf(game, userId);
  // Someone else's practice against this user's team is theirs, but for the seat and the team that it borrowed.
  if (own === undefined && game.kind === 'battle')
    return { id: game.id, borrowedSeat: game.seats[1], borrowedTeam: game.setup.sides[1] };
  if (!isLive(game)) return game;
  if (game.kind === 'risk') return { ...game, seed: undefined };
  return {
    ...game,
    seed: undefined,
    pending: bothSides((side) => (side === own ? game.pending[side] : 'hidden')),
    auto: bothSides((side) => (side === own ? game.auto[side] : 'hidden')),
  };
}
