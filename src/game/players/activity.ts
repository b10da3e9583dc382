import { playerIn } from '../../model/seat.js';
import { ACTIVITY_HOURS, type Activity, activities, hourOf } from '../../store/tables/activity.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import type { Ending } from '../core/ending.js';

const SERVERS_KEPT = 100;

/** Counts a finished game for `tallgrass stats`. The games themselves will not do, since a player keeps only so many. */
export async function recordActivity(action: Action, { game }: Ending): Promise<void> {
  const hour = hourOf(action.now);
  const mode = game.kind === 'risk' ? 'risk' : game.purpose.type;
  for (const [index, { id }] of game.seats.flatMap((seat) => playerIn(seat) ?? []).entries()) {
    const activity = await unlessDamaged(action, recentActivity(action, id));
    if (!activity) continue;
    const { games = [], servers = [] } = activity[mode] ?? {};
    const earlier = new Map(games).get(hour) ?? 0;
    const elsewhere = servers.filter(([serverId]) => serverId !== game.serverId);
    if (game.serverId !== undefined) elsewhere.push([game.serverId, hour]);
    activity[mode] = {
      games: [...new Map(games).set(hour, earlier + (index === 0 ? 1 : 0))],
      servers: elsewhere.slice(-SERVERS_KEPT),
    };
    action.transaction.set(activities, id, activity);
  }
}

async function recentActivity({ transaction, now }: Action, userId: string): Promise<Activity> {
  const isRecent = (hour: number): boolean => hourOf(now) - hour <= ACTIVITY_HOURS;
  const recent: Activity = {};
  for (const [mode, stored] of Object.entries((await transaction.get(activities, userId)) ?? {})) {
    const games = stored.games.filter(([hour]) => isRecent(hour));
    if (games.length > 0) recent[mode] = { games, servers: stored.servers.filter(([, hour]) => isRecent(hour)) };
  }
  return recent;
}
