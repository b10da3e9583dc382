import { type Blocklist, MINUTES_AFTER_DECLINE, MOST_BLOCKS } from '../../model/moderation.js';
import type { Member } from '../../model/seat.js';
import { blocklists } from '../../store/tables/moderation.js';
import { unlessDamaged } from '../core/damaged.js';
import { Refusal } from '../core/refusal.js';
import type { Action, PlayerAction } from '../core/service.js';

const DECLINES_REMEMBERED = 50;

/** Less the declines that have run out. */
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
}

export async function unblock(action: PlayerAction, { id, name }: Member): Promise<void> {
  const list = await loadBlocklist(action, action.member.id);
  if (!list.blocked.includes(id)) throw new Refusal({ code: 'not-blocked', who: name });
  save(action, { ...list, blocked: list.blocked.filter((each) => each !== id) });
}

/** It is kept by the one who declined, so that the challenger cannot erase it. */
export async function noteDecline(action: PlayerAction, userId: string): Promise<void> {
  const list = await unlessDamaged(action, loadBlocklist(action, action.member.id));
  if (!list) return;
  const others = list.declined.filter((each) => each.userId !== userId);
  const until = action.now + MINUTES_AFTER_DECLINE * 60_000;
  save(action, { ...list, declined: [...others, { userId, until }].slice(-DECLINES_REMEMBERED) });
}

function save({ transaction, member }: PlayerAction, list: Blocklist): void {
  if (list.blocked.length + list.declined.length > 0) transaction.set(blocklists, member.id, list);
  else transaction.delete(blocklists, member.id);
}
