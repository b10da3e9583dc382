import { days } from '../../model/days.js';
import { DAYS_KEPT } from '../../model/game.js';
import { createdAt } from '../../model/game-id.js';
import { games, timedGames } from '../../store/tables/game.js';
import { deleteGame, enforceDeadline } from './endings.js';
import { dueAt, findIntactGame } from './games.js';
import type { Action, GameService } from './service.js';

/** Enforces a game's deadline, and returns the next one, if it has one. */
export async function checkClock(action: Action, id: string): Promise<number | undefined> {
  const game = await findIntactGame(action, id);
  if (game) await enforceDeadline(action, game);
  if (game?.deadline !== undefined) return dueAt(action, game);
  action.transaction.delete(timedGames, id);
  return undefined;
}

/** The games that may have a deadline, in the servers that this process serves. */
export async function* timedGameIds(
  { store }: GameService,
  isOurs: (serverId: string | undefined) => boolean,
  report: (error: unknown) => void,
): AsyncIterable<string> {
  for await (const id of store.ids(timedGames)) {
    // A damaged mark must not hide the games after it, nor its own.
    const mark = await store.get(timedGames, id).catch(report);
    if (!mark || isOurs(mark.serverId)) yield id;
  }
}

/** Deletes old games, one commit each, and yields their ids as it goes. One that cannot be read is kept. */
export async function* sweepOldGames(service: GameService, report: (error: unknown) => void): AsyncIterable<string> {
  const oldest = service.clock() - days(DAYS_KEPT);
  for await (const id of service.store.ids(games)) {
    if (createdAt(id) >= oldest) return;
    await service
      .run(async (action) => {
        const game = await findIntactGame(action, id);
        if (game && game.deadline === undefined) await deleteGame(action, game);
      })
      .catch(report);
    yield id;
  }
}
