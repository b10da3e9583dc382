import { bothSides } from '../../engine/sides.js';
import type { Game } from '../../store/tables/game.js';
import { standings } from '../../store/tables/server.js';
import { SHELF_ROWS, shelves } from '../../store/tables/shelf.js';
import { towerRuns } from '../../store/tables/tower.js';
import { trainers } from '../../store/tables/trainer.js';
import { unlessDamaged } from '../core/damaged.js';
import { findIntactGame, isLive, sideOf } from '../core/games.js';
import { withdraw } from '../core/retention.js';
import type { PlayerAction } from '../core/service.js';
import { loadShelf } from '../core/game-index.js';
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
  for (const id of await shelvedGames(action)) {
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
  for (const id of (await unlessDamaged(action, shelvedGames(action))) ?? []) {
    seenIn.add((await findIntactGame(action, id))?.serverId);
    await withdraw(action, userId, id);
  }
  const trainer = await unlessDamaged(action, loadTrainer(action, userId));
  for (const serverId of trainer?.servers ?? seenIn) {
    if (serverId !== undefined) await leaveServer(action, serverId, userId);
  }
  action.transaction.delete(shelves, userId);
  action.transaction.delete(towerRuns, userId);
  action.transaction.delete(trainers, userId);
}

async function shelvedGames(action: PlayerAction): Promise<string[]> {
  const shelf = await loadShelf(action, action.member.id);
  return SHELF_ROWS.flatMap((row) => shelf[row]);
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
