import { bothSides } from '../../engine/sides.js';
import { type Game, isDraft, isDuel, isLive, sideOf } from '../../model/game.js';
import { games } from '../../store/tables/game.js';
import { gameIndexes } from '../../store/tables/game-index.js';
import type { PersonalData, PlayerAction } from './action.js';
import { unlessDamaged } from './damaged.js';
import { loadGameIndex } from './game-index.js';
import { findIntactGame } from './games.js';
import { withdraw, withdrawErased } from './retention.js';

export const gamesData: PersonalData = {
  async export(action) {
    return { games: (await gamesNaming(action)).map((game) => withoutSecrets(game, action.member.id)) };
  },

  async erase(action) {
    const userId = action.member.id;
    const index = await unlessDamaged(action, loadGameIndex(action, userId));
    for (const id of Object.values(index ?? {}).flat()) await withdraw(action, userId, id);
    action.transaction.delete(gameIndexes, userId);
  },

  strays: [{ table: games, erase: withdrawUnlessIndexed }],
};

async function withdrawUnlessIndexed(action: PlayerAction, gameId: string): Promise<void> {
  const index = await loadGameIndex(action, action.member.id);
  const game = await findIntactGame(action, gameId);
  if (game && !Object.values(index).flat().includes(gameId)) await withdrawErased(action, action.member.id, game);
}

export async function gamesNaming(action: PlayerAction): Promise<Game[]> {
  const found: Game[] = [];
  for (const id of Object.values(await loadGameIndex(action, action.member.id)).flat()) {
    const game = await findIntactGame(action, id);
    if (game) found.push(game);
  }
  return found;
}

function withoutSecrets(game: Game, userId: string): object {
  const own = sideOf(game, userId);
  if (isDuel(game) && own === 1)
    return isDraft(game) ? { namedInUnsentDuel: game.seats[1] } : { ...game, terms: { ...game.terms, line: 'hidden' } };
  if (game.kind === 'challenge') return game;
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
    skips: bothSides((side) => (side === own ? (game.skips?.[side] ?? null) : 'hidden')),
  };
}
