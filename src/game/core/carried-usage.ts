import { carriedUsage, pseudonymOf, type Usage } from '../../store/tables/erasure.js';
import type { Action, PersonalData, PlayerAction } from './action.js';
import { unlessDamaged } from './damaged.js';
import type { GameService } from './service.js';

// Erasure must not give back tries. A feature with a limit calls `carryUsage` from its `erase`, and takes the greater of
// its own count and `usedBeforeErasure`. A limit's name includes its period, as in `daily:2026-03-02`, and no user id.

export async function carryUsage(action: PlayerAction, limit: string, { used, until }: Usage): Promise<void> {
  if (used === 0 || until <= action.now) return;
  const id = pseudonymOf(action.member.id);
  const carried = await unlessDamaged(action, loadUsage(action, id));
  if (!carried) return;
  carried[limit] = { used: Math.max(used, carried[limit]?.used ?? 0), until };
  action.transaction.set(carriedUsage, id, carried);
}

export async function usedBeforeErasure(action: Action, userId: string, limit: string): Promise<number> {
  return (await unlessDamaged(action, loadUsage(action, pseudonymOf(userId))))?.[limit]?.used ?? 0;
}

export const carriedUsageData: PersonalData = {
  export: async (action) => ({ usedBeforeErasure: await loadUsage(action, pseudonymOf(action.member.id)) }),
  erase: (action) => dropLapsed(action, pseudonymOf(action.member.id)),
};

export async function sweepCarriedUsage(service: GameService): Promise<void> {
  for await (const id of service.store.ids(carriedUsage)) {
    const carried = await unlessDamaged(service, service.store.get(carriedUsage, id));
    if (carried && Object.values(carried).every(({ until }) => service.clock() < until)) continue;
    await service.run((action) => dropLapsed(action, id));
  }
}

async function dropLapsed(action: Action, id: string): Promise<void> {
  const carried = await unlessDamaged(action, loadUsage(action, id));
  if (carried && Object.keys(carried).length > 0) action.transaction.set(carriedUsage, id, carried);
  else action.transaction.delete(carriedUsage, id);
}

/** The usage carried over from before an erasure, without what has expired. */
async function loadUsage({ transaction, now }: Action, id: string): Promise<Record<string, Usage>> {
  const carried = (await transaction.get(carriedUsage, id)) ?? {};
  return Object.fromEntries(Object.entries(carried).filter(([, { until }]) => now < until));
}
