import type { Action } from '../../../game/core/action.js';
import type { Ending } from '../../../game/core/ending.js';
import { timeZoneIn } from '../../../game/servers/settings.js';
import { localDaysBetween } from '../../../model/local-time.js';
import { playerIn } from '../../../model/seat.js';
import { type Home, livePings } from '../model/home.js';
import { isPostingDay, scheduleAfter, slotOn } from '../model/schedule.js';
import { homes } from '../store/tables.js';
import { enqueue, findHome, reschedule } from './record.js';

/** After an outage, only today's slot is made up for. */
export async function checkHomeClock(action: Action, serverId: string): Promise<number | undefined> {
  const { now } = action;
  const home = await findHome(action, serverId);
  if (home?.schedule.kind !== 'running') return undefined;
  if (now < home.schedule.dueAt) return home.schedule.dueAt;
  const timetable = { serverId, home, zone: await timeZoneIn(action, serverId) };
  if (slotOn(timetable, now) <= now && isPostingDay(timetable, now))
    enqueue(action, serverId, { queuedAt: now, isPreview: false });
  const schedule = scheduleAfter(timetable, now);
  action.transaction.set(homes, serverId, { ...home, schedule });
  return schedule.kind === 'running' ? schedule.dueAt : undefined;
}

export async function followTimeZone(action: Action, serverId: string, zone: string): Promise<void> {
  const home = await findHome(action, serverId);
  if (home?.schedule.kind === 'running') reschedule(action, serverId, home, zone);
}

/** A forfeit is not play: timeouts and sweeps end games in servers that everyone has left. */
export async function notePlay(action: Action, { game, result }: Ending): Promise<void> {
  const { serverId } = game;
  const players = game.seats.flatMap((seat) => playerIn(seat)?.id ?? []);
  if (serverId === undefined || players.length === 0 || result.forfeit || result.void) return;
  const seen = await findHome(action, serverId, action.unlocked);
  if (!seen) return;
  const { now } = action;
  const zone = await timeZoneIn(action, serverId);
  const theirPings = (of: Home): Home['pings'] => livePings(of, now).filter(({ userId }) => players.includes(userId));
  // Only a day's first play is stored, so that a server's games do not queue for its home.
  const noted = [seen.playedAt, ...theirPings(seen).map(({ activeAt }) => activeAt)];
  if (noted.every((at) => localDaysBetween(at, now, zone) <= 0)) return;

  const home = await findHome(action, serverId);
  if (!home) return;
  home.playedAt = now;
  for (const ping of theirPings(home)) ping.activeAt = now;
  if (home.schedule.kind === 'until-play') reschedule(action, serverId, home, zone);
  else action.transaction.set(homes, serverId, home);
}
