import { placeInRanking, rankingPage } from '../../store/ranking/ranking.js';
import { standings } from '../../store/tables/server.js';
import { unlessDamaged } from '../core/damaged.js';
import { dayOf } from '../../model/days.js';
import { requireServer } from '../servers/settings.js';
import type { PlayerAction } from '../core/service.js';
import { boardId, dailyBoard, standingId } from './standings.js';

export const LADDERS = ['pokemon', 'risk', 'tower', 'daily'] as const;
export type LadderName = (typeof LADDERS)[number];

const PAGE_SIZE = 10;

export interface Rung {
  place: number;
  name: string;
  score: number[];
}

export interface LadderPage {
  ladder: LadderName;
  /** Counted from 0. */
  page: number;
  pages: number;
  total: number;
  rungs: Rung[];
  own?: Rung & { page: number };
}

export async function ladderPage(action: PlayerAction, ladder: LadderName, wanted: number): Promise<LadderPage> {
  const serverId = requireServer(action);
  const { transaction, member } = action;
  const name = ladder === 'daily' ? dailyBoard(dayOf(action.now)) : ladder;
  const board = boardId(serverId, name);
  const score = (await transaction.get(standings, standingId(serverId, member.id)))?.listed[name];

  const { total } = await rankingPage(transaction, board, 0, 0);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  const [{ entries }, place] = await Promise.all([
    rankingPage(transaction, board, page * PAGE_SIZE, PAGE_SIZE),
    score && placeInRanking(transaction, board, { id: member.id, score }),
  ]);
  const rungs = await Promise.all(
    entries.map(async (entry, index): Promise<Rung> => {
      const standing = await unlessDamaged(action, action.unlocked.get(standings, standingId(serverId, entry.id)));
      return { place: page * PAGE_SIZE + index + 1, name: standing?.name ?? '?', score: entry.score };
    }),
  );
  const own =
    score && place ? { place, name: member.name, score, page: Math.floor((place - 1) / PAGE_SIZE) } : undefined;
  return { ladder, page, pages, total, rungs, own };
}
