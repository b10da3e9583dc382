import { type Deadline, judgeDeadline, routeOf, type Verdict } from '../../model/deadline.js';
import { DUEL_SECONDS, type Game, isDuel } from '../../model/game.js';
import type { Action } from './action.js';
import { saveGame } from './games.js';

/** The one way to ask whether any deadline has passed. Comparing it with `action.now` would let an outage decide. */
export function checkDeadline({ now, contactWith }: Action, deadline: Deadline): Verdict {
  return judgeDeadline(deadline, now, contactWith(routeOf(deadline)));
}

export function deadlineOf(action: Action, game: Game, at: number): Deadline {
  const due = { at, serverId: game.serverId, shard: game.outside?.shard };
  if (isDuel(game)) return { ...due, lengthMs: DUEL_SECONDS * 1000, againMs: (DUEL_SECONDS * 1000) / 2 };
  const seconds = game.kind === 'challenge' ? action.challengeSeconds : (game.turnSeconds ?? action.turnSeconds);
  return { ...due, lengthMs: seconds * 1000 };
}

/** Whether a game's time is up. If an outage has moved its deadline, the game is saved, so that its message says so. */
export function checkGameDeadline(action: Action, game: Game): boolean {
  if (game.deadline === undefined) return false;
  const { at, hasPassed } = checkDeadline(action, deadlineOf(action, game, game.deadline));
  if (at !== game.deadline) {
    game.deadline = at;
    saveGame(action, game);
  }
  return hasPassed;
}
