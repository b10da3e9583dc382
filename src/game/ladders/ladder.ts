import { dayOf } from '../../model/days.js';
import type { LadderName, LadderPage, LadderRow } from '../../model/ladder.js';
import { placeInRanking, rankingPage } from '../../store/ranking/ranking.js';
import { standings } from '../../store/tables/server.js';
import { unlessDamaged } from '../core/damaged.js';
import type { PlayerAction } from '../core/service.js';
import { requireServer } from '../servers/settings.js';
import { boardId, dailyBoard, standingId } from './standings.js';

const PAGE_SIZE = 10;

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
  const rows = await Promise.all(
    entries.map(async (entry, index): Promise<LadderRow> => {
      const standing = await unlessDamaged(action, action.unlocked.get(standings, standingId(serverId, entry.id)));
      return { place: page * PAGE_SIZE + index + 1, name: standing?.name ?? '?', score: entry.score };
    }),
  );
  const own =
    score && place ? { place, name: member.name, score, page: Math.floor((place - 1) / PAGE_SIZE) } : undefined;
  return { ladder, page, pages, total, rows, own };
}
