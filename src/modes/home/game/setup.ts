import type { PlayerAction } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { requireServer, settingsInForce, timeZoneIn } from '../../../game/servers/settings.js';
import { timeZoneOf } from '../../../model/server.js';
import { DEFAULT_HOUR, type Home, type HomeStatus, isAllowed } from '../model/home.js';
import { isWeekly, nextPostAt, type Timetable } from '../model/schedule.js';
import { homes } from '../store/tables.js';
import { enqueue, findHome, reschedule } from './record.js';

/** A damaged record cannot be overwritten, only deleted, so this takes a commit of its own. */
export async function dropDamagedHome(action: PlayerAction): Promise<void> {
  const serverId = requireServer(action);
  const read = action.transaction.get(homes, serverId).then(() => true);
  if (!(await unlessDamaged(action, read))) action.transaction.delete(homes, serverId);
}

/** Its first post goes at once, and is that day's. A home that moves keeps its hour and its pings. */
export async function setHome(
  action: PlayerAction,
  { channelId, threadParentId }: Pick<Home, 'channelId' | 'threadParentId'>,
  hour: number | undefined,
): Promise<HomeStatus> {
  const { now } = action;
  const serverId = requireServer(action);
  const former = await findHome(action, serverId);
  const home: Home = {
    kind: 'on',
    channelId,
    threadParentId,
    hour: hour ?? former?.hour ?? DEFAULT_HOUR,
    language: action.publicLanguage,
    setAt: now,
    postedAt: now,
    playedAt: now,
    schedule: { kind: 'until-play' },
    lacksPermission: false,
    pings: former?.pings ?? [],
  };
  reschedule(action, serverId, home, await timeZoneIn(action, serverId));
  enqueue(action, serverId, { queuedAt: now, isPreview: true });
  return statusOf(action, serverId, home);
}

export async function turnHomeOff(action: PlayerAction): Promise<void> {
  const serverId = requireServer(action);
  await action.transaction.get(homes, serverId);
  action.transaction.set(homes, serverId, { kind: 'off' });
}

/** True once for a server, and never if a manager has already used `/settings home`. */
export async function claimMention(action: PlayerAction): Promise<boolean> {
  const serverId = requireServer(action);
  const isNew = async (): Promise<boolean> =>
    !(await action.unlocked.get(homes, serverId)) && !(await action.transaction.get(homes, serverId));
  if (!(await unlessDamaged(action, isNew()))) return false;
  action.transaction.set(homes, serverId, { kind: 'off' });
  return true;
}

export async function homeStatus(action: PlayerAction): Promise<HomeStatus | undefined> {
  const serverId = requireServer(action);
  const home = await findHome(action, serverId, action.unlocked);
  return home && statusOf(action, serverId, home);
}

async function statusOf(action: PlayerAction, serverId: string, home: Home): Promise<HomeStatus> {
  const settings = await settingsInForce(action, serverId);
  const zone = timeZoneOf(settings);
  const state = stateOf(home, { serverId, home, zone }, settings.channels);
  return { channelId: home.channelId, hour: home.hour, zone, state };
}

function stateOf(home: Home, timetable: Timetable, allowedChannels: string[]): HomeStatus['state'] {
  const { schedule } = home;
  if (schedule.kind === 'channel-deleted') return schedule;
  if (!isAllowed(home, allowedChannels)) return { kind: 'not-allowed' };
  if (home.lacksPermission) return { kind: 'lacks-permission' };
  if (schedule.kind === 'until-play') return schedule;
  const nextAt = nextPostAt(timetable, schedule.dueAt);
  return { kind: isWeekly(timetable, nextAt) ? 'weekly' : 'daily', nextAt };
}
