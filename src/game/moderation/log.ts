import { ACTIONS_LOGGED, type ModAction } from '../../model/moderation.js';
import { modLogs, modMentions } from '../../store/tables/moderation.js';
import type { Action, PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { requireServer } from '../servers/settings.js';
import { dropSpentMention } from './data.js';

const SERVERS_REMEMBERED = 100;

type Unsigned<A> = A extends unknown ? Omit<A, 'at' | 'moderatorId'> : never;

/** The latest first. */
export async function readLog(action: PlayerAction): Promise<ModAction[]> {
  return (await action.transaction.get(modLogs, requireServer(action))) ?? [];
}

/** Adds the caller's action to the server's moderation log. */
export async function logAction(action: PlayerAction, done: Unsigned<ModAction>): Promise<ModAction> {
  const serverId = requireServer(action);
  const entry = { ...done, at: action.now, moderatorId: action.member.id };
  const log = [entry, ...(await readLog(action))];
  action.transaction.set(modLogs, serverId, log.slice(0, ACTIONS_LOGGED));
  await noteMention(action, serverId, entry.moderatorId);
  if (entry.type !== 'reset-ladder' && entry.memberId) await noteMention(action, serverId, entry.memberId);
  for (const dropped of log.slice(ACTIONS_LOGGED)) {
    for (const userId of [dropped.moderatorId, dropped.type === 'reset-ladder' ? undefined : dropped.memberId]) {
      if (userId !== undefined) await unlessDamaged(action, dropSpentMention(action, serverId, userId));
    }
  }
  return entry;
}

async function noteMention({ transaction }: Action, serverId: string, userId: string): Promise<void> {
  const others = ((await transaction.get(modMentions, userId)) ?? []).filter((id) => id !== serverId);
  transaction.set(modMentions, userId, [...others, serverId].slice(-SERVERS_REMEMBERED));
}
