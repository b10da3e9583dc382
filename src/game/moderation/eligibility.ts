import { days } from '../../model/days.js';
import { type Ban, isInForce } from '../../model/moderation.js';
import type { Reason } from '../../model/reasons.js';
import { accountDaysNeeded } from '../../model/server.js';
import { banId, bans } from '../../store/tables/moderation.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { Refusal } from '../core/refusal.js';
import { settingsInForce } from '../servers/settings.js';

const DISCORD_EPOCH = 1_420_070_400_000;

type Source = Pick<Action, 'unlocked' | 'report' | 'now'>;

/** Rated games and tournaments are competitive, and may need an account of some age. */
export type Stakes = 'casual' | 'competitive';

export async function banInForce(source: Source, serverId: string, userId: string): Promise<Ban | undefined> {
  const ban = await unlessDamaged(source, source.unlocked.get(bans, banId(serverId, userId)));
  return ban && isInForce(ban, source.now) ? ban : undefined;
}

/** What keeps a user from playing on a server, if anything does. It is for their eyes only. */
export async function barToPlay(
  source: Source,
  serverId: string | undefined,
  userId: string,
  stakes: Stakes,
): Promise<Reason | undefined> {
  if (serverId === undefined) return undefined;
  const ban = await banInForce(source, serverId, userId);
  if (ban) return { code: 'banned', ban };
  const minimum = stakes === 'competitive' && accountDaysNeeded(await settingsInForce(source, serverId));
  if (!minimum) return undefined;
  const oldEnoughAt = accountCreatedAt(userId) + days(minimum);
  return source.now < oldEnoughAt ? { code: 'account-too-new', days: minimum, oldEnoughAt } : undefined;
}

export async function requireEligible(...question: Parameters<typeof barToPlay>): Promise<void> {
  const bar = await barToPlay(...question);
  if (bar) throw new Refusal(bar);
}

function accountCreatedAt(userId: string): number {
  return Number(BigInt(userId) >> 22n) + DISCORD_EPOCH;
}
