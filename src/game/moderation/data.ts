import { isAgainst, isInForce, type ModAction } from '../../model/moderation.js';
import { erasures, pseudonymOf } from '../../store/tables/erasure.js';
import { banId, bans, blocklists, modLogs, modMentions } from '../../store/tables/moderation.js';
import type { Action, PersonalData } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { loadBlocklist } from './blocks.js';

/** A ban in force outlives erasure, and so does a moderator's name on what they did: or erasing would undo either. */
export const moderationData: PersonalData = {
  async export(action) {
    const { transaction, member } = action;
    const moderation: Record<string, unknown> = {};
    for (const serverId of (await transaction.get(modMentions, member.id)) ?? []) {
      const log = (await transaction.get(modLogs, serverId)) ?? [];
      moderation[serverId] = {
        ban: (await transaction.get(bans, banId(serverId, member.id))) ?? null,
        actionsAgainstYou: log.filter((entry) => isAgainst(entry, member.id)).map(withoutModerator),
        actionsByYou: log.filter(({ moderatorId }) => moderatorId === member.id).map(withoutMember),
      };
    }
    return { moderation };
  },

  async erase(action) {
    const { transaction, member } = action;
    const serverIds = await unlessDamaged(action, transaction.get(modMentions, member.id));
    if (!serverIds) transaction.delete(modMentions, member.id);
    for (const serverId of serverIds ?? []) await unlessDamaged(action, forget(action, serverId, member.id, Infinity));
  },

  strays: [
    { table: modLogs, erase: (action, serverId) => finishErasure(action, serverId, action.member.id) },
    { table: bans, erase: (action, id) => finishErasure(action, id.split(':')[0]!, action.member.id) },
    // A block is its owner's, even while it cannot be read.
    { table: blocklists, erase: dropLapsedDeclines, eraseDamaged: async () => {} },
  ],
};

/** Call once a ban is over. If its member erased their data meanwhile, what the ban held back goes now. */
export async function finishErasure(action: Action, serverId: string, userId: string): Promise<void> {
  const erasure = await unlessDamaged(action, action.transaction.get(erasures, pseudonymOf(userId)));
  if (erasure) await forget(action, serverId, userId, erasure.at);
}

/** Takes a user out of the actions against them up to `erasedAt`, unless they are banned. */
async function forget(action: Action, serverId: string, userId: string, erasedAt: number): Promise<void> {
  const { transaction, now } = action;
  const ban = await unlessDamaged(action, transaction.get(bans, banId(serverId, userId)));
  if (ban && isInForce(ban, now)) return;
  transaction.delete(bans, banId(serverId, userId));
  const log = await unlessDamaged(action, transaction.get(modLogs, serverId));
  const isErased = (entry: ModAction): boolean => isAgainst(entry, userId) && entry.at <= erasedAt;
  if (log)
    transaction.set(
      modLogs,
      serverId,
      log.map((entry) => (isErased(entry) ? withoutMember(entry) : entry)),
    );
  await dropSpentMention(action, serverId, userId);
}

/** Takes a server out of a user's mentions once neither its log nor a ban names them. */
export async function dropSpentMention(action: Action, serverId: string, userId: string): Promise<void> {
  const { transaction } = action;
  const log = (await unlessDamaged(action, transaction.get(modLogs, serverId))) ?? [];
  if (log.some((entry) => entry.moderatorId === userId || isAgainst(entry, userId))) return;
  if (await transaction.get(bans, banId(serverId, userId))) return;
  const others = ((await transaction.get(modMentions, userId)) ?? []).filter((id) => id !== serverId);
  if (others.length > 0) transaction.set(modMentions, userId, others);
  else transaction.delete(modMentions, userId);
}

async function dropLapsedDeclines(action: Action, ownerId: string): Promise<void> {
  const list = await loadBlocklist(action, ownerId);
  if (list.blocked.length + list.declined.length > 0) action.transaction.set(blocklists, ownerId, list);
  else action.transaction.delete(blocklists, ownerId);
}

function withoutMember(entry: ModAction): ModAction {
  return entry.type === 'reset-ladder' ? entry : { ...entry, memberId: undefined, reason: undefined };
}

function withoutModerator(entry: ModAction): object {
  return { ...entry, moderatorId: undefined };
}
