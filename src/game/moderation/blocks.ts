import { type Challenge, sideOf } from '../../model/game.js';
import { RECEIVED_LISTS, SENT_LISTS } from '../../model/game-index.js';
import type { GameList } from '../../model/mode-facts.js';
import { type Blocklist, MINUTES_AFTER_DECLINE, MOST_BLOCKS } from '../../model/moderation.js';
import type { Member } from '../../model/seat.js';
import { blocklists } from '../../store/tables/moderation.js';
import type { Action, PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { closeChallenge } from '../core/endings.js';
import { Refusal } from '../core/refusal.js';
import { waitingChallenges } from '../core/waiting-challenges.js';

const DECLINES_REMEMBERED = 50;

/** A user's blocks, and those of their declines that still count. */
export async function loadBlocklist({ transaction, now }: Action, userId: string): Promise<Blocklist> {
  const { blocked = [], declined = [] } = (await transaction.get(blocklists, userId)) ?? {};
  return { blocked, declined: declined.filter(({ until }) => now < until) };
}

export async function block(action: PlayerAction, { id }: Member): Promise<void> {
  if (id === action.member.id) throw new Refusal('block-self');
  const list = await loadBlocklist(action, action.member.id);
  if (list.blocked.includes(id)) return;
  if (list.blocked.length >= MOST_BLOCKS) throw new Refusal({ code: 'blocks-full', limit: MOST_BLOCKS });
  save(action, { ...list, blocked: [...list.blocked, id] });
  await closeChallenges(action, id, RECEIVED_LISTS, 'declined');
  await closeChallenges(action, id, SENT_LISTS, 'cancelled');
}

export async function unblock(action: PlayerAction, { id, name }: Member): Promise<void> {
  const list = await loadBlocklist(action, action.member.id);
  if (!list.blocked.includes(id)) throw new Refusal({ code: 'not-blocked', who: name });
  save(action, { ...list, blocked: list.blocked.filter((each) => each !== id) });
}

/** It covers that member's other challenges too. It is kept by the one who declined, so that they cannot erase it. */
export async function noteDecline(action: PlayerAction, userId: string): Promise<void> {
  await closeChallenges(action, userId, RECEIVED_LISTS, 'declined');
  const list = await unlessDamaged(action, loadBlocklist(action, action.member.id));
  if (!list) return;
  const others = list.declined.filter((each) => each.userId !== userId);
  const until = action.now + MINUTES_AFTER_DECLINE * 60_000;
  save(action, { ...list, declined: [...others, { userId, until }].slice(-DECLINES_REMEMBERED) });
}

/** Closes each challenge in these lists of the caller's that has this other member in it. */
async function closeChallenges(
  action: PlayerAction,
  otherId: string,
  lists: GameList[],
  how: Challenge['closed'],
): Promise<void> {
  for (const list of lists) {
    for (const challenge of (await unlessDamaged(action, waitingChallenges(action, action.member.id, list))) ?? []) {
      if (sideOf(challenge, otherId) !== undefined) await closeChallenge(action, challenge, how);
    }
  }
}

function save({ transaction, member }: PlayerAction, list: Blocklist): void {
  if (list.blocked.length + list.declined.length > 0) transaction.set(blocklists, member.id, list);
  else transaction.delete(blocklists, member.id);
}
