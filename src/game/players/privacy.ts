import { chosenLanguages } from '../../store/tables/language.js';
import { blocklists } from '../../store/tables/moderation.js';
import { teamLists } from '../../store/tables/saved-teams.js';
import { trainers } from '../../store/tables/trainer.js';
import { carriedUsageData } from '../core/carried-usage.js';
import { unlessDamaged } from '../core/damaged.js';
import { gamesData, gamesNaming } from '../core/games-data.js';
import { type PersonalData, recordByUser } from '../core/personal-data.js';
import type { PlayerAction } from '../core/service.js';
import { laddersData } from '../ladders/data.js';
import { moderationData } from '../moderation/data.js';
import { MODES } from '../modes/index.js';
import { loadTrainer } from './trainers.js';

/** Everything that is kept on a user, in the order of erasure. Games go first: a forfeit still writes to the rest. */
const PERSONAL_DATA: readonly PersonalData[] = [
  gamesData,
  carriedUsageData,
  ...Object.values(MODES).flatMap(({ data }) => data ?? []),
  laddersData,
  moderationData,
  recordByUser('blocks', blocklists),
  recordByUser('language', chosenLanguages),
  recordByUser('savedTeams', teamLists),
  recordByUser('trainer', trainers),
];

export async function exportData(action: PlayerAction): Promise<object> {
  const data = { userId: action.member.id, exportedAt: new Date(action.now).toISOString() };
  for (const part of PERSONAL_DATA.toReversed()) Object.assign(data, await part.export(action));
  return data;
}

export async function eraseData(action: PlayerAction): Promise<void> {
  const serverIds = await serversOf(action);
  for (const part of PERSONAL_DATA) await part.erase(action, serverIds);
}

/** The games' servers stand in for the trainer's own list, should that be damaged. */
async function serversOf(action: PlayerAction): Promise<string[]> {
  const trainer = await unlessDamaged(action, loadTrainer(action, action.member.id));
  const played = (await unlessDamaged(action, gamesNaming(action))) ?? [];
  const serverIds = [...(trainer?.servers ?? []), ...played.map(({ serverId }) => serverId), action.serverId];
  return [...new Set(serverIds)].filter((serverId) => serverId !== undefined);
}
