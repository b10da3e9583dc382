import { boardId } from '../game/ladders/boards.js';
import { VACATED } from '../game/ladders/podiums.js';
import type { Row } from '../store/database.js';
import { DamagedValueError, NewerFormatError } from '../store/errors.js';
import { isOurs, keyOf } from '../store/keys.js';
import { openStore } from '../store/open.js';
import { compare, type Page, pageId, type Ranked, rankingPages, ROOT } from '../store/ranking/pages.js';
import { addToRanking } from '../store/ranking/ranking.js';
import { standings } from '../store/tables/ladder.js';
import { decode } from '../store/values.js';

// A rescued backup may lack a board's page, or a standing that a board lists. Its ladder would be wrong for good.

const STANDING = keyOf(standings, '');
const PAGE = keyOf(rankingPages, '');

export interface Board {
  id: string;
  pages: Map<number, Page>;
  /** Whom it should list, by their standings, and the nameless places that only its pages record. */
  entries: Ranked[];
}

/** Those that disagree with their standings. A server with a damaged one is left, since that may yet be repaired. */
export async function findBrokenBoards(backup: AsyncIterable<Row[]>): Promise<Board[]> {
  const boards = new Map<string, Board>();
  const boardCalled = (id: string): Board =>
    boards.get(id) ?? boards.set(id, { id, pages: new Map(), entries: [] }).get(id)!;

  function note([key, text]: Row): void {
    if (key.startsWith(STANDING)) {
      const [serverId = '', id = ''] = key.slice(STANDING.length).split(':');
      for (const [name, score] of Object.entries(decode(standings, key, text ?? '')!.listed))
        boardCalled(boardId(serverId, name)).entries.push({ id, score });
    } else if (key.startsWith(PAGE)) {
      const [page, slash] = [decode(rankingPages, key, text ?? '')!, key.lastIndexOf('/')];
      const board = boardCalled(key.slice(PAGE.length, slash));
      board.pages.set(Number(key.slice(slash + 1)), page);
      board.entries.push(...page.items.filter(({ id, child }) => !child && id.startsWith(VACATED)));
    }
  }

  const damagedServers = new Set<string | undefined>();
  for await (const rows of backup) {
    for (const row of rows.filter(isOurs)) {
      try {
        note(row);
      } catch (error) {
        if (!(error instanceof DamagedValueError || error instanceof NewerFormatError)) throw error;
        damagedServers.add(row[0].split(':')[1]);
      }
    }
  }
  return [...boards.values()].filter((board) => !damagedServers.has(board.id.split(':')[0]) && !isWhole(board));
}

function isWhole({ pages, entries }: Board): boolean {
  const under = (page: number): (Ranked | undefined)[] =>
    pages.get(page)?.items.flatMap((item) => (item.child ? under(item.child.page) : item)) ?? [undefined];
  const [listed, wanted] = [under(ROOT), entries.toSorted(compare)];
  return listed.length === wanted.length && listed.every((entry, at) => entry && compare(entry, wanted[at]!) === 0);
}

export async function rebuildBoards(databaseUrl: string, boards: Board[]): Promise<void> {
  const store = await openStore(databaseUrl, { exclusive: true });
  try {
    for (const { id, pages, entries } of boards) {
      await store.transact(async (transaction) => {
        for (const page of pages.keys()) transaction.delete(rankingPages, pageId(id, page));
        for (const entry of entries) await addToRanking(transaction, id, entry);
      });
    }
  } finally {
    await store.close();
  }
}
