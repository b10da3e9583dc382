import { ACTIONS_LOGGED, isAgainst, isInForce } from '../../src/model/moderation.js';
import { unansweredChallenges } from '../../src/store/tables/unanswered.js';
import { standings } from '../../src/store/tables/ladder.js';
import { banId, bans, blocklists, modLogs, modMentions } from '../../src/store/tables/moderation.js';
import type { State } from './state.js';

export const MODERATION_TABLES = [bans, modLogs, modMentions, blocklists, unansweredChallenges];

/** A ban, its entry in the log and its mark on the ladders are one commit, and export can reach them all. */
export function* moderationFaults(state: State): Iterable<string> {
  const isReachable = (serverId: string, userId: string): boolean =>
    state.all(modMentions).get(userId)?.includes(serverId) ?? false;
  const endOf = (id: string): unknown => {
    const ban = state.all(bans).get(id);
    return ban && isInForce(ban, state.readAt) ? ban.until : undefined;
  };

  for (const id of state.all(bans).keys()) {
    const [serverId = '', userId = ''] = id.split(':');
    if (!isReachable(serverId, userId)) yield `Orphan: the ban ${id}`;
  }
  for (const [id, { bannedUntil = 0 }] of state.all(standings)) {
    const unlistedUntil = isInForce({ until: bannedUntil }, state.readAt) ? bannedUntil : undefined;
    if (unlistedUntil !== endOf(id)) yield `Out of step: the ban and the standing of ${id}`;
  }
  for (const [serverId, log] of state.all(modLogs)) {
    if (log.length > ACTIONS_LOGGED) yield `Unbounded: the log of ${serverId}`;
    const named = log.flatMap((entry) => [entry.moderatorId, ...('memberId' in entry ? [entry.memberId!] : [])]);
    for (const userId of new Set(named)) {
      if (!isReachable(serverId, userId)) yield `Orphan: ${userId} in the log of ${serverId}`;
      const latest = log.find((entry) => isAgainst(entry, userId) && entry.type !== 'remove');
      if (!latest) continue;
      const logged = latest.type === 'ban' && isInForce(latest, state.readAt) ? latest.until : undefined;
      if (logged !== endOf(banId(serverId, userId))) yield `Out of step: the ban and the log of ${serverId}:${userId}`;
    }
  }
  for (const [userId, { blocked }] of state.all(blocklists)) {
    if (new Set([userId, ...blocked]).size <= blocked.length) yield `Doubled: the blocks of ${userId}`;
  }
}
