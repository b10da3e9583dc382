import { mustEnd } from '../../model/battle.js';
import { days } from '../../model/days.js';
import { type Route, routeOf } from '../../model/deadline.js';
import { DAYS_KEPT, type Game } from '../../model/game.js';
import { createdAt } from '../../model/game-id.js';
import { playerIn } from '../../model/seat.js';
import { games } from '../../store/tables/game.js';
import { timers } from '../../store/tables/timers.js';
import type { Action } from './action.js';
import { concede, deleteGame, enforceDeadline } from './endings.js';
import { findIntactGame } from './games.js';
import type { GameService } from './service.js';

/** How long an overdue game waits for a click. A game under way keeps its players from others, and a challenge does not. */
const WAIT_FOR_A_CLICK_MS = { challenge: days(7), battle: 3_600_000, risk: 3_600_000 };

/** For a deadline that is not a game's: has the mode's `checkClock` called after this commit, and after any restart. */
export function watchClock(action: Action, mode: string, id: string, serverId: string | undefined): void {
  action.transaction.set(timers, `${mode}:${id}`, { serverId });
  action.watched.set(`${mode}:${id}`, serverId);
}

/** What was given to `watchClock`. Nothing for a game's own clock. */
export function clockOwner(clockId: string): { mode: string; id: string } | undefined {
  const [, mode, id] = /^(\w+):(.*)$/.exec(clockId) ?? [];
  return id === undefined ? undefined : { mode: mode!, id };
}

/** Enforces a deadline, and returns the next one, if there is one. */
export async function checkClock(
  action: Action,
  id: string,
  canRedraw: (game: Game) => boolean,
): Promise<number | undefined> {
  const owner = clockOwner(id);
  const due = await (owner
    ? action.modes[owner.mode]?.checkClock?.(action, owner.id)
    : checkGameClock(action, id, canRedraw));
  if (due === undefined) action.transaction.delete(timers, id);
  return due;
}

async function checkGameClock(
  action: Action,
  id: string,
  canRedraw: (game: Game) => boolean,
): Promise<number | undefined> {
  const game = await findIntactGame(action, id);
  if (game?.deadline === undefined) return undefined;
  // Without the bot or a live token, a timer would start a turn that nobody can see. The next click settles it instead.
  const isUnseen = game.outside && game.messages.length > 0 && !canRedraw(game);
  const waitsUntil = game.deadline + WAIT_FOR_A_CLICK_MS[game.kind];
  if (isUnseen && game.deadline <= action.now && action.now < waitsUntil) return waitsUntil;
  await enforceDeadline(action, game);
  return game.deadline;
}

/** The games and other records that may have a deadline, in the servers that this process serves. */
export async function* timedRecords(
  { store }: GameService,
  isOurs: (route: Route) => boolean,
  report: (error: unknown) => void,
): AsyncIterable<{ id: string; route: Route }> {
  for await (const id of store.ids(timers)) {
    // A damaged mark must not hide the games after it, nor its own.
    const mark = await store.get(timers, id).catch(report);
    const route = routeOf(mark ?? {});
    if (!mark || isOurs(route)) yield { id, route };
  }
}

/** Deletes old games, one commit each, and yields their ids as it goes. One that cannot be read is kept. */
export async function* sweepOldGames(service: GameService, report: (error: unknown) => void): AsyncIterable<string> {
  const oldest = service.clock() - days(DAYS_KEPT);
  for await (const id of service.store.ids(games)) {
    if (createdAt(id) >= oldest) return;
    await service.run((action) => sweep(action, id)).catch(report);
    yield id;
  }
}

/** A battle that its player walked away from counts as lost, or waiting would save a run's life. */
async function sweep(action: Action, id: string): Promise<void> {
  const game = await findIntactGame(action, id);
  if (!game || game.deadline !== undefined) return;
  if (mustEnd(game)) await concede(action, game, playerIn(game.seats[0]) ? 0 : 1);
  await deleteGame(action, game);
}
