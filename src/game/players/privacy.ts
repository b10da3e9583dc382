import { MINUTES_AFTER_DECLINE } from '../../model/moderation.js';
import { activities } from '../../store/tables/activity.js';
import { erasureChecks, erasures, pseudonymOf } from '../../store/tables/erasure.js';
import { chosenLanguages } from '../../store/tables/language.js';
import { blocklists } from '../../store/tables/moderation.js';
import { teamLists } from '../../store/tables/saved-teams.js';
import { trainers } from '../../store/tables/trainer.js';
import type { PersonalData, PlayerAction, Tables } from '../core/action.js';
import { carriedUsageData } from '../core/carried-usage.js';
import { unlessDamaged } from '../core/damaged.js';
import { gamesData, gamesNaming } from '../core/games-data.js';
import { recordByUser } from '../core/personal-data.js';
import { laddersData } from '../ladders/data.js';
import { moderationData } from '../moderation/data.js';
import { loadTrainer } from './trainers.js';

const HOUR_MS = 3_600_000;

/** Everything that is kept on a user, in the order of erasure. Games go first: a forfeit still writes to the rest. */
export function personalData({ modes }: Pick<Tables, 'modes'>): readonly PersonalData[] {
  return [
    gamesData,
    carriedUsageData,
    ...Object.values(modes).flatMap(({ data }) => data ?? []),
    laddersData,
    moderationData,
    recordByUser('activity', activities),
    recordByUser('blocks', blocklists),
    recordByUser('language', chosenLanguages),
    recordByUser('savedTeams', teamLists),
    recordByUser('trainer', trainers),
  ];
}

export async function exportData(action: PlayerAction): Promise<object> {
  const data = { userId: action.member.id, exportedAt: new Date(action.now).toISOString() };
  for (const part of personalData(action).toReversed()) Object.assign(data, await part.export(action));
  return { ...data, lastErasure: (await action.transaction.get(erasures, pseudonymOf(action.member.id))) ?? null };
}

/** `unfinished` if a damaged record was in the way. The scan that checks every erasure is then due at once. */
export async function eraseData(action: PlayerAction): Promise<'done' | 'unfinished'> {
  const { transaction, now } = action;
  let isUnfinished = false;
  const report = (error: Error): void => {
    isUnfinished = true;
    action.report(error);
  };
  await eraseIndexed({ ...action, report });
  action.transaction.scrubAfterCommit();

  // A damaged record cannot be overwritten. Here it can stay, since both the scan and a restore act on one.
  const id = pseudonymOf(action.member.id);
  await unlessDamaged(
    action,
    transaction.get(erasures, id).then(() => transaction.set(erasures, id, { at: now })),
  );
  await unlessDamaged(action, scheduleCheck(action, id, isUnfinished));
  return isUnfinished ? 'unfinished' : 'done';
}

async function scheduleCheck({ transaction, now }: PlayerAction, id: string, isUnfinished: boolean): Promise<void> {
  const earlier = await transaction.get(erasureChecks, id);
  const erasesAll = isUnfinished || earlier?.erasesAll === true;
  transaction.set(erasureChecks, id, { dueAt: erasesAll ? now : routineCheckAt(now), erasesAll });
}

/** On the hour, so that erasures share a scan, and late enough for any decline of the user's challenges to have lapsed. */
export function routineCheckAt(erasedAt: number): number {
  return Math.ceil((erasedAt + MINUTES_AFTER_DECLINE * 60_000) / HOUR_MS) * HOUR_MS;
}

/** Erases all that the caller's own records lead to. */
export async function eraseIndexed(action: PlayerAction): Promise<void> {
  const serverIds = await serversOf(action);
  for (const part of personalData(action)) await part.erase(action, serverIds);
}

/** The games' servers stand in for the trainer's own list, should that be damaged. */
async function serversOf(action: PlayerAction): Promise<string[]> {
  const trainer = await unlessDamaged(action, loadTrainer(action, action.member.id));
  const played = (await unlessDamaged(action, gamesNaming(action))) ?? [];
  const serverIds = [...(trainer?.servers ?? []), ...played.map(({ serverId }) => serverId), action.serverId];
  return [...new Set(serverIds)].filter((serverId) => serverId !== undefined);
}
