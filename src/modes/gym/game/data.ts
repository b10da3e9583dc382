import type { PersonalData, PlayerAction } from '../../../game/core/action.js';
import { carryUsage } from '../../../game/core/carried-usage.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { dayAfter } from '../../../model/days.js';
import { gymCareers, gymTable } from '../store/tables.js';
import { loadCareers, tryAt } from './careers.js';
import { dropHolder, gymHeldBy } from './reigns.js';

export const gymData: PersonalData = {
  async export(action) {
    const careers = await loadCareers(action, action.member.id);
    const held = [];
    for (const { serverId } of careers) {
      const gyms = await unlessDamaged(action, action.transaction.get(gymTable, serverId));
      const mode = gyms && gymHeldBy(gyms, action.member.id);
      if (mode) held.push({ serverId, mode, ...gyms[mode] });
    }
    return { gyms: { careers, held } };
  },

  async erase(action, serverIds) {
    const userId = action.member.id;
    const careers = (await unlessDamaged(action, loadCareers(action, userId))) ?? [];
    for (const serverId of new Set([...serverIds, ...careers.map((career) => career.serverId)])) {
      await dropHolder(action, serverId, userId);
    }
    for (const { serverId, tried } of careers) {
      const usage = { used: 1, until: Date.parse(dayAfter(tried.day)) };
      for (const mode of tried.gyms) await carryUsage(action, tryAt(tried.day, serverId, mode), usage);
    }
    action.transaction.delete(gymCareers, userId);
  },

  strays: [{ table: gymTable, erase: dropUnlessIndexed }],
};

/** A career that has no game behind it was only made by crediting the lost gym's time. */
async function dropUnlessIndexed(action: PlayerAction, serverId: string): Promise<void> {
  const userId = action.member.id;
  const careers = await loadCareers(action, userId);
  if (careers.some((career) => career.serverId === serverId && career.playedAt > 0)) return;
  await dropHolder(action, serverId, userId);
  const others = careers.filter((career) => career.serverId !== serverId);
  if (others.length > 0) action.transaction.set(gymCareers, userId, others);
  else action.transaction.delete(gymCareers, userId);
}
