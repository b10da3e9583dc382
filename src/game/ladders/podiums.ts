import { LADDERS, type Podium, PODIUM_PLACES, type RatedRecord } from '../../model/ladder.js';
import { keptSeasons } from '../../model/seasons.js';
import { type Standing } from '../../model/standing.js';
import { addToRanking } from '../../store/ranking/ranking.js';
import { type Resets, standings } from '../../store/tables/ladder.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { boardId, boardName, loadResets, placeOf, standingId } from './boards.js';
import { ALL_TIME, type LadderRules } from './ladder-rules.js';
import { ratingIn } from './rated-ladder.js';

// A past season's board is its podium, so nothing has to be written when a month ends.

/** Starts the id of a podium place whose holder's data is gone. */
export const VACATED = 'vacated-';

export function isOnPodium({ qualifies }: LadderRules, place: number, score: number[]): boolean {
  return place <= PODIUM_PLACES && (qualifies?.(score) ?? true);
}

export async function ratedRecordOf(action: Action, serverId: string, userId: string): Promise<RatedRecord> {
  const standing = await action.transaction.get(standings, standingId(serverId, userId));
  if (!standing) return { podiums: [] };
  const resets = await loadResets(action.unlocked, serverId);
  const podiums = (await unlessDamaged(action, podiumsOf(action, serverId, standing, resets))) ?? [];
  return {
    pokemon: ratingIn(standing, 'pokemon', ALL_TIME, resets),
    risk: ratingIn(standing, 'risk', ALL_TIME, resets),
    podiums: podiums.map(({ podium }) => podium).sort((a, b) => b.season.localeCompare(a.season)),
  };
}

/** Leaves a nameless entry on each past podium of a member who is about to go, so that nobody else's place changes. */
export async function keepPodiumPlaces(action: Action, serverId: string, standing: Standing): Promise<void> {
  const resets = await loadResets(action.unlocked, serverId);
  for (const { board, score } of await podiumsOf(action, serverId, standing, resets)) {
    await addToRanking(action.transaction, board, { id: VACATED + action.newSeed(), score });
  }
}

async function podiumsOf(
  { unlocked, now, ladders }: Action,
  serverId: string,
  { listed }: Standing,
  resets: Resets,
): Promise<{ podium: Podium; board: string; score: number[] }[]> {
  const pastSeasons = keptSeasons(now).slice(1);
  const found = LADDERS.filter((ladder) => ladders[ladder].seasons).flatMap((ladder) =>
    pastSeasons.map(async (season) => {
      const [rules, name] = [ladders[ladder], boardName(ladder, season, resets)];
      const [board, score] = [boardId(serverId, name), listed[name]];
      if (!score) return [];
      const place = await placeOf(unlocked, board, rules, score);
      return isOnPodium(rules, place, score) ? [{ podium: { ladder, season, place }, board, score }] : [];
    }),
  );
  return (await Promise.all(found)).flat();
}
