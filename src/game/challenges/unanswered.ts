import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Member } from '../../model/seat.js';
import type { Unanswered } from '../../model/unanswered.js';
import { unansweredChallenges } from '../../store/tables/unanswered.js';
import type { Action, PlayerAction, Service } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { Refusal } from '../core/refusal.js';

// Each challenge pings, so one that is cancelled or left to expire still counts against its sender for a while.

const MOST_UNANSWERED = 3;
const COUNTS_FOR_MS = 3_600_000;
const MOST_REMEMBERED = 100;

/** Counts a challenge from the caller, or refuses it. */
export async function countUnanswered(action: PlayerAction, opponent: Member): Promise<void> {
  const tag = tagOf(action.member.id, opponent.id);
  await edit(action, opponent.id, (recent) => {
    const oldest = recent.filter((each) => each.tag === tag).at(-MOST_UNANSWERED);
    if (oldest)
      throw new Refusal({
        code: 'too-many-unaccepted',
        who: opponent.name,
        limit: MOST_UNANSWERED,
        until: oldest.until,
      });
    return [...recent, { tag, until: action.now + COUNTS_FOR_MS }].slice(-MOST_REMEMBERED);
  });
}

/** The caller has accepted a challenge from this member, who is therefore welcome to ask again. */
export function forgetUnanswered(action: PlayerAction, challenger: Member): Promise<void> {
  const tag = tagOf(challenger.id, action.member.id);
  return edit(action, action.member.id, (recent) => recent.filter((each) => each.tag !== tag));
}

export async function sweepUnanswered(service: Service): Promise<void> {
  for await (const userId of service.store.ids(unansweredChallenges)) {
    await service.run((action) => edit(action, userId, (recent) => recent));
  }
}

/** `change` is given those that still count. */
async function edit(action: Action, userId: string, change: (recent: Unanswered) => Unanswered): Promise<void> {
  const { transaction, now } = action;
  const stored = await unlessDamaged(
    action,
    transaction.get(unansweredChallenges, userId).then((list) => list ?? []),
  );
  if (!stored) return;
  const kept = change(stored.filter(({ until }) => now < until));
  if (isDeepStrictEqual(kept, stored)) return;
  if (kept.length > 0) transaction.set(unansweredChallenges, userId, kept);
  else transaction.delete(unansweredChallenges, userId);
}

function tagOf(challengerId: string, opponentId: string): string {
  return createHash('sha256').update(`${challengerId}:${opponentId}`).digest('hex').slice(0, 5);
}
