import { isDeepStrictEqual } from 'node:util';
import { TABLES } from '../../src/cli/modes.js';
import { listingsOf, RETURNING } from '../../src/game/ladders/board-updates.js';
import { boardId, boardName } from '../../src/game/ladders/boards.js';
import { VACATED } from '../../src/game/ladders/podiums.js';
import { RATED_LADDERS, type Standing } from '../../src/model/standing.js';
import { rankingPage, rankingPages } from '../../src/store/ranking/ranking.js';
import type { Reader } from '../../src/store/store.js';
import { boardUpdateMarks, ladderResets, type Resets, standings } from '../../src/store/tables/ladder.js';
import { trainers } from '../../src/store/tables/trainer.js';
import type { State } from './state.js';

/** The boards must hold exactly what the standings say, and the standings what was earned, or a mark to make it so. */
export async function ladderFaults(state: State): Promise<string[]> {
  const faults: string[] = [];
  const unread = new Set(state.all(rankingPages).keys());
  const reader: Reader = {
    async get(table, id) {
      unread.delete(id);
      return state.all(table).get(id);
    },
  };
  const boards = new Map([...unread].map((id): [string, Standing['listed']] => [id.replace(/\/\d+$/, ''), {}]));

  for (const [id, standing] of state.all(standings)) {
    const [serverId = '', userId = ''] = id.split(':');
    for (const [name, score] of Object.entries(standing.listed)) {
      boards.set(boardId(serverId, name), { ...boards.get(boardId(serverId, name)), [userId]: score });
    }
    const trainer = state.all(trainers).get(userId);
    if (!trainer || state.all(boardUpdateMarks).get(userId)?.includes(serverId)) continue;
    const resets = state.all(ladderResets).get(serverId) ?? {};
    // Someone whose ban has run out waits on the board of those returning, until the ladder is next looked at.
    const now = standing.listed[RETURNING] ? 0 : state.readAt;
    const earned = await listingsOf(TABLES, { serverId, userId, trainer, standing, resets, reader, now });
    for (const name of Object.keys({ ...earned, ...standing.listed })) {
      if (!isDeepStrictEqual(standing.listed[name], earned[name]) && !wasReset(name, resets))
        faults.push(`Ladder: standing:${id} is wrong about ${name}`);
    }
  }
  for (const [userId, serverIds] of state.all(boardUpdateMarks)) {
    if (serverIds.some((serverId) => !state.all(standings).has(`${serverId}:${userId}`)))
      faults.push(`Orphan: the board update of ${userId}`);
  }

  for (const [board, scores] of boards) {
    const { entries } = await rankingPage(reader, board, 0, Infinity);
    const members = entries.filter(({ id }) => !id.startsWith(VACATED));
    const indexed = Object.fromEntries(members.map(({ id, score }) => [id, score]));
    if (members.length !== Object.keys(scores).length || !isDeepStrictEqual(indexed, scores))
      faults.push(`Ladder: ${board} does not match its standings`);
  }
  return [...faults, ...[...unread].map((id) => `Orphan: ranking:${id}`)];
}

/** A board from before a reset is never read again, and may lag for ever. */
function wasReset(board: string, resets: Resets): boolean {
  const [name, period = ''] = board.replace(/~\d+$/, '').split(':');
  const ladder = RATED_LADDERS.find((rated) => rated === name);
  return ladder !== undefined && board !== boardName(ladder, period, resets);
}
