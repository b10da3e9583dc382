import { type Duel, isDuel } from '../../model/game.js';
import { games } from '../../store/tables/game.js';
import { MOST_OPEN_DUELS, openDuelLists } from '../../store/tables/open-duels.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { checkDeadline, deadlineOf } from '../core/deadlines.js';
import { banInForce } from '../moderation/eligibility.js';

/** The duels that anyone on a server may answer, oldest first. It locks nothing, so one may be taken meanwhile. */
export async function openDuelsIn(action: Action, serverId: string): Promise<Duel[]> {
  const ids = (await unlessDamaged(action, action.unlocked.get(openDuelLists, serverId))) ?? [];
  const open: Duel[] = [];
  for (const duel of await stillWaiting(action, ids)) {
    if (!(await banInForce(action, serverId, duel.seats[0].userId!))) open.push(duel);
  }
  return open;
}

export async function listOpenDuel(action: Action, serverId: string, id: string): Promise<void> {
  const { transaction } = action;
  const listed = await unlessDamaged(
    action,
    transaction.get(openDuelLists, serverId).then((ids) => ids ?? []),
  );
  // A damaged record cannot be overwritten, and the next duel starts a new one.
  if (!listed) return transaction.delete(openDuelLists, serverId);
  const waiting = (await stillWaiting(action, listed)).map((duel) => duel.id);
  transaction.set(openDuelLists, serverId, [...waiting, id].slice(-MOST_OPEN_DUELS));
}

async function stillWaiting(action: Action, ids: string[]): Promise<Duel[]> {
  const found = await Promise.all(ids.map((id) => unlessDamaged(action, action.unlocked.get(games, id))));
  return found
    .filter(isDuel)
    .filter((duel) => !checkDeadline(action, deadlineOf(action, duel, duel.deadline!)).hasPassed);
}
