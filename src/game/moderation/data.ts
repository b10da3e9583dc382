import { isAgainst, isInForce, type ModAction } from '../../model/moderation.js';
import { banId, bans, modLogs, modMentions } from '../../store/tables/moderation.js';
import { unlessDamaged } from '../core/damaged.js';
import type { PersonalData } from '../core/personal-data.js';
import type { PlayerAction } from '../core/service.js';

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
    const kept: string[] = [];
    for (const serverId of (await unlessDamaged(action, transaction.get(modMentions, member.id))) ?? []) {
      if ((await unlessDamaged(action, eraseFrom(action, serverId))) !== 'gone') kept.push(serverId);
    }
    if (kept.length > 0) transaction.set(modMentions, member.id, kept);
    else transaction.delete(modMentions, member.id);
  },
};

async function eraseFrom({ transaction, member, now }: PlayerAction, serverId: string): Promise<'gone' | 'kept'> {
  const ban = await transaction.get(bans, banId(serverId, member.id));
  if (ban && isInForce(ban, now)) return 'kept';
  transaction.delete(bans, banId(serverId, member.id));
  const log = (await transaction.get(modLogs, serverId)) ?? [];
  transaction.set(
    modLogs,
    serverId,
    log.map((entry) => (isAgainst(entry, member.id) ? withoutMember(entry) : entry)),
  );
  return log.some(({ moderatorId }) => moderatorId === member.id) ? 'kept' : 'gone';
}

function withoutMember(entry: ModAction): ModAction {
  return entry.type === 'reset-ladder' ? entry : { ...entry, memberId: undefined, reason: undefined };
}

function withoutModerator(entry: ModAction): object {
  return { ...entry, moderatorId: undefined };
}
