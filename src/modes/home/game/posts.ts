import type { Action } from '../../../game/core/action.js';
import type { Outcome } from '../../../game/outbox/outcome.js';
import { settingsInForce } from '../../../game/servers/settings.js';
import { days } from '../../../model/days.js';
import { localDaysBetween, localTime } from '../../../model/local-time.js';
import { timeZoneOf } from '../../../model/server.js';
import { type DuePost, type HomePost, isAllowed, livePings } from '../model/home.js';
import { isPostingDay, isWeekly } from '../model/schedule.js';
import { homes } from '../store/tables.js';
import { enqueue, findHome } from './record.js';

/** Nothing if its day has passed, or a manager has since changed the home. It locks nothing. */
export async function duePost(action: Action, serverId: string, post: HomePost): Promise<DuePost | undefined> {
  const { now } = action;
  const home = await findHome(action, serverId, action.unlocked);
  if (!home || home.setAt > post.queuedAt) return undefined;
  const settings = await settingsInForce(action, serverId);
  const timetable = { serverId, home, zone: timeZoneOf(settings) };
  if (localDaysBetween(post.queuedAt, now, timetable.zone) > 0 || !isAllowed(home, settings.channels)) return undefined;
  const quiet = isPostingDay(timetable, now + days(7)) ? 'weekly' : 'last';
  return {
    channelId: home.channelId,
    language: settings.language ?? home.language,
    day: localTime(now, timetable.zone).toISODate()!,
    since: post.isPreview ? now - days(1) : home.postedAt,
    pings: post.isPreview ? [] : livePings(home, now).map(({ userId }) => userId),
    goingQuiet: isWeekly(timetable, now + days(1)) ? quiet : undefined,
  };
}

export async function notePost(
  action: Action,
  serverId: string,
  post: HomePost,
  outcome: Outcome<unknown>,
): Promise<void> {
  const home = await findHome(action, serverId);
  if (!home || home.setAt > post.queuedAt) return;
  // Discord may be away for longer than the outbox tries. `duePost` ends this at midnight.
  if (outcome.status === 'given-up' && !outcome.mayHaveArrived) enqueue(action, serverId, post);
  if (outcome.status === 'gone') home.schedule = { kind: 'channel-deleted' };
  if (outcome.status === 'closed') home.lacksPermission = true;
  if (outcome.status === 'posted') Object.assign(home, { postedAt: outcome.composedAt, lacksPermission: false });
  action.transaction.set(homes, serverId, { ...home, pings: livePings(home, action.now) });
}
