import { RATED_LADDERS, type RatedLadder } from '../../model/ladder.js';
import { keptSeasons, seasonOf } from '../../model/seasons.js';
import type { Standing } from '../../model/standing.js';
import { ladderResets } from '../../store/tables/ladder.js';
import type { Action } from '../core/service.js';
import { loadResets, periodKey } from './boards.js';
import { ALL_TIME } from './ladder-rules.js';
import { findStanding, publish } from './standings.js';

/** Hides a member until they next play on this server, keeping their ratings and win limits. False if they never have. */
export function hideFromLadders(action: Action, serverId: string, userId: string): Promise<boolean> {
  return amend(action, serverId, userId, { hidden: true });
}

/** Call on a ban, with its end, and on an unban, with undefined. A ban that runs out needs no call. */
export async function unlistUntil(
  action: Action,
  serverId: string,
  userId: string,
  bannedUntil: Standing['bannedUntil'],
): Promise<void> {
  await amend(action, serverId, userId, { bannedUntil });
}

/** Clears the all-time ladder and the present season, in one write. Past seasons stand. */
export async function resetLadder({ transaction, now }: Action, serverId: string, ladder: RatedLadder): Promise<void> {
  const before = await loadResets(transaction, serverId);
  const kept = RATED_LADDERS.flatMap((each) =>
    [ALL_TIME, ...keptSeasons(now)].map((period) => periodKey(each, period)),
  );
  const resets = Object.fromEntries(Object.entries(before).filter(([key]) => kept.includes(key)));
  for (const period of [ALL_TIME, seasonOf(now)]) {
    resets[periodKey(ladder, period)] = (before[periodKey(ladder, period)] ?? 0) + 1;
  }
  transaction.set(ladderResets, serverId, resets);
}

async function amend(action: Action, serverId: string, userId: string, change: Partial<Standing>): Promise<boolean> {
  const standing = await findStanding(action, serverId, userId);
  if (standing) await publish(action, serverId, userId, Object.assign(standing, change));
  return standing !== undefined;
}
