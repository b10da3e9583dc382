import type { Blocklist } from '../../model/moderation.js';
import type { Member } from '../../model/seat.js';
import type { Action, PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { Refusal } from '../core/refusal.js';
import { loadBlocklist } from './blocks.js';
import { barToPlay, requireEligible } from './eligibility.js';

type AtStake = { game: 'risk' } | { game: 'pokemon' | 'duel'; ranked: boolean };

/** For issuing a challenge, in the server of `action`. An open one has no opponent yet. */
export async function requireMayChallenge(
  action: PlayerAction,
  opponent: Member | undefined,
  terms: AtStake,
): Promise<void> {
  await requireMayMeet(action, opponent, terms);
  if (!opponent) return;
  const decline = (await listOf(action, opponent))?.declined.find(({ userId }) => userId === action.member.id);
  if (decline) throw new Refusal({ code: 'lately-declined', who: opponent.name, until: decline.until });
}

/** Checks both the caller and the other player. The other's ban and their block read alike, so neither is given away. */
export async function requireMayMeet(action: PlayerAction, other: Member | undefined, terms: AtStake): Promise<void> {
  const { member, serverId } = action;
  // Every Risk match between members is rated.
  const stakes = terms.game === 'risk' || terms.ranked ? 'competitive' : 'casual';
  await requireEligible(action, serverId, member.id, stakes);
  if (!other) return;
  const who = other.name;
  if ((await listOf(action, member))?.blocked.includes(other.id)) throw new Refusal({ code: 'you-blocked', who });
  const bar = await barToPlay(action, serverId, other.id, stakes);
  if (bar?.code === 'account-too-new') throw new Refusal({ code: 'their-account-too-new', who });
  if (bar || (await listOf(action, other))?.blocked.includes(member.id))
    throw new Refusal({ code: 'unavailable', who });
}

function listOf(action: Action, { id }: Member): Promise<Blocklist | undefined> {
  return unlessDamaged(action, loadBlocklist(action, id));
}
