import { isInForce, type ModAction } from '../../model/moderation.js';
import type { Member } from '../../model/seat.js';
import type { RatedLadder } from '../../model/standing.js';
import { banId, bans } from '../../store/tables/moderation.js';
import type { Action, PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { Refusal } from '../core/refusal.js';
import type { GameService } from '../core/service.js';
import { hideFromLadders, resetLadder, unlistUntil } from '../ladders/moderation.js';
import { requireServer } from '../servers/settings.js';
import { dropSpentMention, finishErasure } from './data.js';
import { logAction, readLog } from './log.js';

const CONFIRM_WITHIN_MS = 5 * 60_000;

/** Takes the place of any ban before it. With no length, it lasts until it is lifted. */
export async function banMember(
  action: PlayerAction,
  { id }: Member,
  lengthMs: number | undefined,
  reason: string | undefined,
): Promise<ModAction> {
  const serverId = requireServer(action);
  const until = lengthMs === undefined ? 'forever' : action.now + lengthMs;
  action.transaction.set(bans, banId(serverId, id), { until, reason });
  await unlessDamaged(action, unlistUntil(action, serverId, id, until));
  for (const mode of Object.values(action.modes)) await mode.onBan?.(action, serverId, id);
  return logAction(action, { type: 'ban', memberId: id, until, reason });
}

export async function unbanMember(action: PlayerAction, member: Member, reason?: string): Promise<ModAction> {
  const serverId = requireServer(action);
  const id = banId(serverId, member.id);
  const ban = await action.transaction.get(bans, id);
  if (!ban || !isInForce(ban, action.now)) throw new Refusal({ code: 'not-banned', who: member.name });
  await deleteBan(action, serverId, member.id);
  return logAction(action, { type: 'unban', memberId: member.id, reason });
}

/** Deletes the bans that have run out, one commit each. */
export async function sweepEndedBans(service: GameService): Promise<void> {
  for await (const id of service.store.ids(bans)) {
    const seen = await unlessDamaged(service, service.store.get(bans, id));
    if (!seen || isInForce(seen, service.clock())) continue;
    const [serverId = '', userId = ''] = id.split(':');
    await service.run(async (action) => {
      const ban = await action.transaction.get(bans, id);
      if (ban && !isInForce(ban, action.now)) await deleteBan(action, serverId, userId);
    });
  }
}

async function deleteBan(action: Action, serverId: string, userId: string): Promise<void> {
  action.transaction.delete(bans, banId(serverId, userId));
  await unlessDamaged(action, unlistUntil(action, serverId, userId, undefined));
  await unlessDamaged(action, finishErasure(action, serverId, userId));
  await unlessDamaged(action, dropSpentMention(action, serverId, userId));
}

export async function removeMember(action: PlayerAction, { id, name }: Member): Promise<ModAction> {
  if (!(await hideFromLadders(action, requireServer(action), id))) throw new Refusal({ code: 'not-listed', who: name });
  return logAction(action, { type: 'remove', memberId: id });
}

/** A question is good for one reset, and not for long: the games played since were not asked about. */
export async function confirmReset(action: PlayerAction, ladder: RatedLadder, askedAt: number): Promise<ModAction> {
  const isDone = (await readLog(action)).some(
    (entry) => entry.type === 'reset-ladder' && entry.ladder === ladder && entry.at >= askedAt,
  );
  if (isDone) throw new Refusal('already-reset');
  if (action.now > askedAt + CONFIRM_WITHIN_MS) throw new Refusal('reset-lapsed');
  await resetLadder(action, requireServer(action), ladder);
  return logAction(action, { type: 'reset-ladder', ladder });
}
