import { pageId, ROOT } from '../../store/ranking/pages.js';
import { addToRanking, rankingPages, removeFromRanking } from '../../store/ranking/ranking.js';
import type { Store } from '../../store/store.js';
import { boardUpdateMarks, standings } from '../../store/tables/ladder.js';
import type { PersonalData, PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { loadTrainer } from '../players/trainers.js';
import { VACATED } from './podiums.js';
import { findStanding, leaveServer, publish } from './standings.js';

export const laddersData: PersonalData = {
  async export(action) {
    const userId = action.member.id;
    const ladders: Record<string, unknown> = {};
    for (const serverId of (await loadTrainer(action, userId)).servers) {
      ladders[serverId] = await findStanding(action, serverId, userId);
    }
    return { ladders };
  },

  async erase(action, serverIds) {
    for (const serverId of serverIds) await leaveServer(action, serverId, action.member.id);
    // A damaged mark cannot be cleared one server at a time.
    action.transaction.delete(boardUpdateMarks, action.member.id);
  },

  strays: [
    { table: standings, erase: leaveUnlessIndexed },
    { table: rankingPages, erase: removeUnlessListed, eraseDamaged: rebuildBoard },
  ],
};

async function leaveUnlessIndexed(action: PlayerAction, standingId: string): Promise<void> {
  const [serverId = ''] = standingId.split(':');
  const { servers } = await loadTrainer(action, action.member.id);
  if (!servers.includes(serverId)) await leaveServer(action, serverId, action.member.id);
}

function boardOf(page: string): { board: string; serverId: string; name: string } {
  const [, board = '', serverId = '', name = ''] = /^((.*?):(.*))\/\d+$/.exec(page) ?? [];
  return { board, serverId, name };
}

async function removeUnlessListed(action: PlayerAction, page: string, store: Store): Promise<void> {
  const { transaction, member } = action;
  const { board, serverId, name } = boardOf(page);
  const listed = (await findStanding(action, serverId, member.id))?.listed[name];
  const { items = [] } = (await transaction.get(rankingPages, page)) ?? {};
  for (const entry of items.filter(({ id, score }) => id === member.id && String(score) !== String(listed))) {
    const removal = removeFromRanking(transaction, board, entry).then(() => true);
    if (!(await unlessDamaged(action, removal))) return rebuildBoard(action, page, store);
  }
}

/** Nobody can be taken off a damaged board, so it is emptied, and its members are listed again from their standings. */
async function rebuildBoard(action: PlayerAction, page: string, store: Store): Promise<void> {
  const { transaction } = action;
  const { board, serverId, name } = boardOf(page);
  const root = await unlessDamaged(action, transaction.get(rankingPages, pageId(board, ROOT)));
  const vacated = [];
  for await (const id of store.ids(rankingPages)) {
    if (boardOf(id).board !== board) continue;
    const { items = [] } = (await unlessDamaged(action, transaction.get(rankingPages, id))) ?? {};
    vacated.push(...items.filter((item) => item.id.startsWith(VACATED)));
    transaction.delete(rankingPages, id);
  }
  // A damaged root can be deleted in this commit, but not written.
  if (root) for (const entry of vacated) await addToRanking(transaction, board, entry);
  for await (const id of store.ids(standings)) {
    if (!id.startsWith(`${serverId}:`)) continue;
    const standing = await unlessDamaged(action, transaction.get(standings, id));
    if (!standing?.listed[name]) continue;
    delete standing.listed[name];
    await publish(action, serverId, id.slice(serverId.length + 1), standing);
  }
}
