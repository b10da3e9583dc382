import type { Pack } from '../../../engine/rules.js';
import type { Action, Service } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { Refusal } from '../../../game/core/refusal.js';
import type { Search } from '../../../game/core/searches.js';
import { days } from '../../../model/days.js';
import { DAYS_KEPT } from '../../../model/game.js';
import type { Expedition, Twist } from '../model/rules.js';
import { weekBefore, weekEndsAt, weekOf } from '../model/weeks.js';
import { expeditionWeeks } from '../store/tables.js';

/** Any earlier, and a host's new pack would miss a week that it was in time for. */
const MADE_AHEAD_MS = 3_600_000;

const latestSearches = new WeakMap<Pack, { key: string; made: Promise<Expedition | undefined> }>();

/** Everyone who asks shares one search, and a pack that allows no expedition is searched once a week. */
function searchFor(search: Search, pack: Pack, week: string, lastTwist?: Twist): Promise<Expedition | undefined> {
  const latest = latestSearches.get(pack);
  const key = `${week} after ${lastTwist}`;
  if (latest?.key === key) return latest.made;
  const made = search('expedition/week', pack, week, lastTwist);
  latestSearches.set(pack, { key, made });
  made.catch(() => latestSearches.delete(pack));
  return made;
}

/** A stored week never changes, so its players need not queue for its lock. */
export function findWeek({ unlocked }: Action, week: string): Promise<Expedition | undefined> {
  return unlocked.get(expeditionWeeks, week);
}

/** Makes the week if nobody has. Of two processes that both do, the first to commit decides it. */
export async function ensureWeek(action: Action, week: string): Promise<Expedition | undefined> {
  const found = await findWeek(action, week);
  if (found) return found;
  const before = await unlessDamaged(action, findWeek(action, weekBefore(week)));
  const made = action.offload(searchFor, action.pack, week, before?.twist);
  const stored = await action.transaction.get(expeditionWeeks, week);
  if (!stored && made) action.transaction.set(expeditionWeeks, week, made);
  return stored ?? made;
}

/** A week with its line, which nobody sees until the week is over. */
export async function pastWeek(action: Action, week: string): Promise<Expedition> {
  if (action.now < weekEndsAt(week)) throw new Refusal('expedition-is-secret');
  const expedition = await findWeek(action, week);
  if (!expedition) throw new Refusal('expedition-gone');
  return expedition;
}

/** Makes next week shortly before it starts, and drops a week once its battles have been swept. */
export async function keepWeeks(service: Service): Promise<void> {
  const now = service.clock();
  const coming = weekOf(now + MADE_AHEAD_MS);
  if (coming !== weekOf(now)) await service.run((action) => ensureWeek(action, coming));
  const oldest = weekOf(now - days(DAYS_KEPT));
  for await (const week of service.store.ids(expeditionWeeks)) {
    if (week < oldest) await service.run(async ({ transaction }) => transaction.delete(expeditionWeeks, week));
  }
}
