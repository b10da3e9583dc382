import { type Deadline, judgeDeadline, type Verdict } from '../../model/deadline.js';
import type { Game } from '../../model/game.js';
import type { Action } from './action.js';
import { saveGame } from './games.js';

/** The one way to ask whether any deadline has passed. Comparing it with `action.now` would let an outage decide. */
export function checkDeadline({ now, contactWith }: Action, deadline: Deadline): Verdict {
  return judgeDeadline(deadline, now, contactWith(deadline.serverId));
}

/** Whether a game's time is up. If an outage has moved its deadline, the game is saved, so that its message says so. */
export function checkGameDeadline(action: Action, game: Game): boolean {
  if (game.deadline === undefined) return false;
  const seconds = game.kind === 'challenge' ? action.challengeSeconds : (game.turnSeconds ?? action.turnSeconds);
  const { at, hasPassed } = checkDeadline(action, {
    at: game.deadline,
    serverId: game.serverId,
    lengthMs: seconds * 1000,
  });
  if (at !== game.deadline) {
    game.deadline = at;
    saveGame(action, game);
  }
  return hasPassed;
}
