import { seededRandom } from '../../../engine/random.js';
import { localDaysBetween, localTime } from '../../../model/local-time.js';
import type { Home } from './home.js';

/** A minute short of half an hour, so that the last post too has left within it. */
const SPREAD_SECONDS = 29 * 60;
const QUIET_DAYS_TO_WEEKLY = 7;
const WEEKLY_POSTS = 4;
const LAST_QUIET_DAY = QUIET_DAYS_TO_WEEKLY + 7 * WEEKLY_POSTS;

/** What decides when a server's posts go. */
export interface Timetable {
  serverId: string;
  zone: string;
  home: Pick<Home, 'hour' | 'playedAt' | 'postedAt'>;
}

/** When a local day's post is due. Each server keeps a second of its own in the hour's first half. */
export function slotOn({ serverId, zone, home }: Timetable, instant: number, daysLater = 0): number {
  const onTheHour = localTime(instant, zone).plus({ days: daysLater }).startOf('day').set({ hour: home.hour });
  return onTheHour.toMillis() + seededRandom(serverId, 'home').below(SPREAD_SECONDS) * 1000;
}

function quietDays({ zone, home }: Timetable, instant: number): number {
  return localDaysBetween(home.playedAt, instant, zone);
}

export function isWeekly(timetable: Timetable, instant: number): boolean {
  return quietDays(timetable, instant) > QUIET_DAYS_TO_WEEKLY;
}

export function isPostingDay(timetable: Timetable, instant: number): boolean {
  const quiet = quietDays(timetable, instant);
  return quiet <= QUIET_DAYS_TO_WEEKLY || (quiet <= LAST_QUIET_DAY && quiet % 7 === 0);
}

/** The next slot on a day that has had no post, unless the server will have been quiet for too long by then. */
export function scheduleAfter(timetable: Timetable, now: number): Home['schedule'] {
  const today = slotOn(timetable, now);
  const isTodayFree = today > now && localDaysBetween(timetable.home.postedAt, now, timetable.zone) > 0;
  const dueAt = isTodayFree ? today : slotOn(timetable, now, 1);
  return quietDays(timetable, dueAt) > LAST_QUIET_DAY ? { kind: 'until-play' } : { kind: 'running', dueAt };
}

/** The first slot from `dueAt` on that will have a post, if nobody plays meanwhile. */
export function nextPostAt(timetable: Timetable, dueAt: number): number {
  const week = Array.from({ length: 7 }, (_, daysLater) => slotOn(timetable, dueAt, daysLater));
  return week.find((slot) => isPostingDay(timetable, slot)) ?? dueAt;
}
