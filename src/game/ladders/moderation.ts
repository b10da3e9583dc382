import { LADDERS } from '../../model/ladder.js';
import { keptSeasons, seasonOf } from '../../model/seasons.js';
import { RATED_LADDERS, type RatedLadder, type Standing } from '../../model/standing.js';
import { ladderResets } from '../../store/tables/ladder.js';
import type { Action } from '../core/action.js';
import { loadTrainer } from '../players/trainers.js';
import { listingsOf } from './board-updates.js';
import { boardName, loadResets, periodKey } from './boards.js';
import { ALL_TIME } from './ladder-rules.js';
import { findStanding, publish } from './standings.js';

/** Hides a member until they next play on this server, keeping their ratings and win limits. False if no ladder lists them. */
export async function hideFromLadders(action: Action, serverId: string, userId: string): Promise<boolean> {
  if (!(await isListed(action, serverId, userId))) return false;
  await amend(action, serverId, userId, { hidden: true });
  return true;
}

/** On a board that `/ladder` can still show. It goes by their scores, since the boards trail those by a moment. */
async function isListed(action: Action, serverId: string, userId: string): Promise<boolean> {
  const { unlocked: reader, now } = action;
  const standing = await findStanding(action, serverId, userId);
  if (!standing) return false;
  const [trainer, resets] = await Promise.all([loadTrainer(action, userId), loadResets(reader, serverId)]);
  const listings = await listingsOf(action, { serverId, userId, trainer, standing, resets, reader, now });
  return LADDERS.some((ladder) => {
    const rules = action.ladders[ladder];
    const periods = [rules.periodAt?.(now) ?? ALL_TIME, rules.previousPeriodAt?.(now) ?? []].flat();
    if (rules.seasons) periods.push(...keptSeasons(now));
    return periods.some((period) => boardName(ladder, period, resets) in listings);
  });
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

async function amend(action: Action, serverId: string, userId: string, change: Partial<Standing>): Promise<void> {
  const standing = await findStanding(action, serverId, userId);
  if (standing) await publish(action, serverId, userId, Object.assign(standing, change));
}
