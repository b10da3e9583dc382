import type { Action, PersonalData, PlayerAction } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { Refusal } from '../../../game/core/refusal.js';
import { requireServer } from '../../../game/servers/settings.js';
import { livePings, MOST_PINGS } from '../model/home.js';
import { homes, MOST_PINGING_SERVERS, pingIndexes } from '../store/tables.js';
import { findHome } from './record.js';

async function indexOf({ transaction, member }: PlayerAction): Promise<string[]> {
  return (await transaction.get(pingIndexes, member.id)) ?? [];
}

/** Says whether the caller's ping is now on. */
export async function switchPing(action: PlayerAction): Promise<boolean> {
  const { transaction, member, now } = action;
  const serverId = requireServer(action);
  const home = await findHome(action, serverId);
  if (!home) throw new Refusal('home-off');
  const live = livePings(home, now);
  const pings = live.filter(({ userId }) => userId !== member.id);
  const index = (await indexOf(action)).filter((id) => id !== serverId);
  const isOn = pings.length === live.length;
  if (isOn) {
    if (pings.length >= MOST_PINGS) throw new Refusal({ code: 'pings-full', limit: MOST_PINGS });
    if (index.length >= MOST_PINGING_SERVERS) await stopPinging(action, index.shift()!, member.id);
    pings.push({ userId: member.id, activeAt: now });
    index.push(serverId);
  }
  transaction.set(homes, serverId, { ...home, pings });
  if (index.length > 0) transaction.set(pingIndexes, member.id, index);
  else transaction.delete(pingIndexes, member.id);
  return isOn;
}

export async function stopPinging(action: Action, serverId: string, userId: string): Promise<void> {
  const home = await findHome(action, serverId);
  const pings = home?.pings.filter((ping) => ping.userId !== userId) ?? [];
  if (home && pings.length < home.pings.length) action.transaction.set(homes, serverId, { ...home, pings });
}

export const pingData: PersonalData = {
  async export(action) {
    const homePings: Record<string, unknown> = {};
    for (const serverId of await indexOf(action)) {
      const home = await findHome(action, serverId, action.unlocked);
      homePings[serverId] = home?.pings.find(({ userId }) => userId === action.member.id) ?? null;
    }
    return { homePings };
  },

  async erase(action) {
    const userId = action.member.id;
    for (const serverId of (await unlessDamaged(action, indexOf(action))) ?? [])
      await stopPinging(action, serverId, userId);
    action.transaction.delete(pingIndexes, userId);
  },

  strays: [
    {
      table: homes,
      async erase(action, serverId) {
        if (!(await indexOf(action)).includes(serverId)) await stopPinging(action, serverId, action.member.id);
      },
    },
  ],
};
