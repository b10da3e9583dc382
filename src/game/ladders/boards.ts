import type { LadderName } from '../../model/ladder.js';
import { countAhead } from '../../store/ranking/ranking.js';
import type { Reader } from '../../store/store.js';
import { ladderResets, type Resets } from '../../store/tables/ladder.js';
import { ALL_TIME, type LadderRules } from './ladder-rules.js';

// A board is one period of one ladder on one server: an index, which can always be made again from the standings.

export function standingId(serverId: string, userId: string): string {
  return `${serverId}:${userId}`;
}

export function boardId(serverId: string, board: string): string {
  return `${serverId}:${board}`;
}

export function periodKey(ladder: LadderName, period: string): string {
  return period === ALL_TIME ? ladder : `${ladder}:${period}`;
}

/** A reset only changes which board is read. The old one empties as its members are updated or erased. */
export function boardName(ladder: LadderName, period: string, resets: Resets): string {
  const key = periodKey(ladder, period);
  return resets[key] ? `${key}~${resets[key]}` : key;
}

export async function loadResets(reader: Reader, serverId: string): Promise<Resets> {
  return (await reader.get(ladderResets, serverId)) ?? {};
}

/** One more than the number who are strictly better. */
export async function placeOf(
  reader: Reader,
  board: string,
  { decidedBy }: LadderRules,
  score: number[],
): Promise<number> {
  return 1 + (await countAhead(reader, board, { id: '', score: [...score.slice(0, decidedBy), Infinity] }));
}
