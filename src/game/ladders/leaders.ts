import type { LadderName, LadderRow } from '../../model/ladder.js';
import type { Member } from '../../model/seat.js';
import { isUnlistedByBan } from '../../model/standing.js';
import { rankingPage } from '../../store/ranking/ranking.js';
import { standings } from '../../store/tables/ladder.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { boardId, boardName, loadResets, standingId } from './boards.js';
import { isOnPodium } from './podiums.js';

export interface Leader extends LadderRow {
  id: string;
}

/** The top of one period of a ladder. It needs no caller, and locks nothing. */
export async function leadersOf(
  action: Action,
  serverId: string,
  { ladder, period, limit }: { ladder: LadderName; period: string; limit: number },
): Promise<Leader[]> {
  const { unlocked } = action;
  const rules = action.ladders[ladder];
  const board = boardId(serverId, boardName(ladder, period, await loadResets(unlocked, serverId)));
  const { entries } = await rankingPage(unlocked, board, 0, limit);
  const deciding = entries.map(({ score }) => String(score.slice(0, rules.decidedBy)));
  return Promise.all(
    entries.map(async ({ id, score }, index) => {
      const place = deciding.indexOf(deciding[index]!) + 1;
      const standing = await unlessDamaged(action, unlocked.get(standings, standingId(serverId, id)));
      return { id, place, score, name: standing?.name, onPodium: isOnPodium(rules, place, score) };
    }),
  );
}

/** What the ladders now call a member, or nothing if a moderator has taken them off. It locks nothing. */
export async function listedName(action: Action, serverId: string, { id, name }: Member): Promise<string | undefined> {
  const standing = await unlessDamaged(action, action.unlocked.get(standings, standingId(serverId, id)));
  if (!standing) return name;
  return standing.hidden || isUnlistedByBan(standing, action.now) ? undefined : standing.name;
}
