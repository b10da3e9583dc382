import { LADDERS } from '../../model/ladder.js';
import { isUnlistedByBan, type Standing } from '../../model/standing.js';
import { addToRanking, removeFromRanking } from '../../store/ranking/ranking.js';
import { boardUpdateMarks, standings } from '../../store/tables/ladder.js';
import { trainers } from '../../store/tables/trainer.js';
import type { Action, Tables } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { boardId, boardName, loadResets, standingId } from './boards.js';
import type { Entrant } from './ladder-rules.js';

// A game's commit changes scores and leaves a mark, and touches nothing that a server shares. The updater then copies the
// scores to the boards and clears the mark. A crash leaves the mark, and doing it twice changes nothing.

/** Not a ladder: those whose ban will end, the soonest first, so that they can be listed again without a scan. */
export const RETURNING = 'returning';

export async function markForBoardUpdate(action: Action, userId: string, serverIds: string[]): Promise<void> {
  for (const serverId of serverIds) action.boardUpdates.push({ serverId, userId });
  await editMark(action, userId, (marked) => [...new Set([...marked, ...serverIds])]);
}

export function clearMark(action: Action, serverId: string, userId: string): Promise<void> {
  return editMark(action, userId, (marked) => marked.filter((other) => other !== serverId));
}

async function editMark(action: Action, userId: string, edit: (marked: string[]) => string[]): Promise<void> {
  const { transaction } = action;
  const before = await unlessDamaged(
    action,
    transaction.get(boardUpdateMarks, userId).then((marked) => marked ?? []),
  );
  const after = before && edit(before);
  if (after?.length) transaction.set(boardUpdateMarks, userId, after);
  else if (after) transaction.delete(boardUpdateMarks, userId);
}

/** Brings a server's boards into line with these members' scores. */
export async function updateBoards(action: Action, serverId: string, userIds: string[]): Promise<void> {
  const { transaction, unlocked: reader, now } = action;
  // Whatever changes a score also writes its mark. Holding the marks is therefore enough to read the scores.
  const [found] = await Promise.all([
    Promise.all(
      userIds.map((userId) => unlessDamaged(action, transaction.get(standings, standingId(serverId, userId)))),
    ),
    Promise.all(userIds.map((userId) => clearMark(action, serverId, userId))),
  ]);
  const [resets, owners] = await Promise.all([
    loadResets(reader, serverId),
    Promise.all(userIds.map((userId) => unlessDamaged(action, reader.get(trainers, userId)))),
  ]);
  for (const [index, userId] of userIds.entries()) {
    const [standing, trainer] = [found[index], owners[index]];
    if (!standing || !trainer) continue;
    const wanted = await unlessDamaged(
      action,
      listingsOf(action, { serverId, userId, trainer, standing, resets, reader, now }),
    );
    if (wanted && (await moveOnBoards(action, serverId, userId, standing, wanted))) {
      transaction.set(standings, standingId(serverId, userId), standing);
    }
  }
}

/** The score under which each of a server's boards should list a member. */
export async function listingsOf({ ladders }: Pick<Tables, 'ladders'>, entrant: Entrant): Promise<Standing['listed']> {
  const { standing, resets, now } = entrant;
  if (standing.hidden || standing.bannedUntil === 'forever') return {};
  if (isUnlistedByBan(standing, now)) return { [RETURNING]: [-standing.bannedUntil!] };
  const listings: Standing['listed'] = {};
  for (const ladder of LADDERS) {
    for (const [period, score] of Object.entries(await ladders[ladder].scores(entrant))) {
      listings[boardName(ladder, period, resets)] = score;
    }
  }
  return listings;
}

/** Updates `listed` to match, and says whether there was anything to move. */
export async function moveOnBoards(
  action: Action,
  serverId: string,
  id: string,
  { listed }: Standing,
  wanted: Standing['listed'],
): Promise<boolean> {
  async function move(board: string): Promise<void> {
    const [was, now] = [listed[board], wanted[board]];
    if (was) await removeFromRanking(action.transaction, boardId(serverId, board), { id, score: was });
    delete listed[board];
    if (!now) return;
    await addToRanking(action.transaction, boardId(serverId, board), { id, score: now });
    listed[board] = now;
  }
  const boards = Object.keys({ ...listed, ...wanted }).filter(
    (board) => String(listed[board]) !== String(wanted[board]),
  );
  // A damaged board falls behind, and catches up once it is repaired. It must not hold up the others, or an erasure.
  await Promise.all(boards.map((board) => unlessDamaged(action, move(board))));
  return boards.length > 0;
}
