import { DamagedValueError } from '../errors.js';
import {
  compare,
  countEntries,
  type Item,
  lastUpTo,
  MAX_ITEMS,
  pageId,
  type Ranked,
  ROOT,
  rankingPages,
} from './pages.js';
import type { Reader, Transaction } from '../store.js';
import { keyOf } from '../keys.js';

export { type Ranked, rankingPages };

const MIN_ITEMS = MAX_ITEMS / 4;
const READ_ATTEMPTS = 20;

type Child = NonNullable<Item['child']>;

/** Adding an entry that is already there changes nothing. */
export function addToRanking(transaction: Transaction, board: string, { id, score }: Ranked): Promise<void> {
  const entry = { id, score: [...score] };
  return new Edit(transaction, board).apply(entry, (items, index) =>
    isAt(items, index, entry) ? items : items.toSpliced(index + 1, 0, entry),
  );
}

/** `entry` must carry the score it was added with. Removing an entry that is not there changes nothing. */
export function removeFromRanking(transaction: Transaction, board: string, entry: Ranked): Promise<void> {
  return new Edit(transaction, board).apply(entry, (items, index) =>
    isAt(items, index, entry) ? items.toSpliced(index, 1) : items,
  );
}

export function rankingPage(
  reader: Reader,
  board: string,
  offset: number,
  limit: number,
): Promise<{ entries: Ranked[]; total: number }> {
  async function slice(items: Item[], start: number): Promise<Ranked[]> {
    const entries: Ranked[] = [];
    for (const item of items) {
      const end = start + (item.child?.count ?? 1);
      if (Math.max(start, offset) < Math.min(end, offset + limit)) {
        if (item.child) entries.push(...(await slice(await readChild(reader, board, item.child), start)));
        else entries.push({ id: item.id, score: [...item.score] });
      }
      start = end;
    }
    return entries;
  }
  return fromRoot(reader, board, async (items) => ({ entries: await slice(items, 0), total: countEntries(items) }));
}

/** How many entries come before `entry`, which need not be on the board. */
export function countAhead(reader: Reader, board: string, entry: Ranked): Promise<number> {
  async function count(items: Item[]): Promise<number> {
    const index = lastUpTo(items, entry);
    const child = items[index]?.child;
    if (!child) return isAt(items, index, entry) ? index : index + 1;
    return countEntries(items.slice(0, index)) + (await count(await readChild(reader, board, child)));
  }
  return fromRoot(reader, board, count);
}

function isAt(items: Item[], index: number, entry: Ranked): boolean {
  const item = items[index];
  return item !== undefined && compare(item, entry) === 0;
}

class PageMismatch extends DamagedValueError {}

async function readChild(reader: Reader, board: string, child: Child): Promise<Item[]> {
  const id = pageId(board, child.page);
  const page = await reader.get(rankingPages, id);
  if (page && countEntries(page.items) === child.count) return page.items;
  throw new PageMismatch(keyOf(rankingPages, id), 'it does not match the page above it');
}

/** Outside a transaction a commit can land between two pages. The counts then disagree, and the walk starts again. */
async function fromRoot<R>(reader: Reader, board: string, walk: (items: Item[]) => Promise<R>): Promise<R> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await walk((await reader.get(rankingPages, pageId(board, ROOT)))?.items ?? []);
    } catch (error) {
      if (!(error instanceof PageMismatch) || attempt === READ_ATTEMPTS) throw error;
    }
  }
}

/** Returns a leaf's new items, or the same array for no change. `index` is that of `lastUpTo`. */
type LeafChange = (items: Item[], index: number) => Item[];

/** One change to a board. It reads the root first, and that lock guards every other page. */
class Edit {
  private lastPage: number | undefined;

  constructor(
    private readonly transaction: Transaction,
    private readonly board: string,
  ) {}

  async apply(entry: Ranked, change: LeafChange): Promise<void> {
    const rootId = pageId(this.board, ROOT);
    const root = (await this.transaction.get(rankingPages, rootId)) ?? { items: [] };
    this.lastPage = root.lastPage;
    let items = await this.descend(root.items, entry, change);
    if (items === root.items) return;

    const onlyChild = items.length === 1 ? items[0]?.child : undefined;
    if (items.length > MAX_ITEMS) items = this.write(items, []);
    else if (onlyChild) {
      items = await readChild(this.transaction, this.board, onlyChild);
      this.transaction.delete(rankingPages, pageId(this.board, onlyChild.page));
    }
    if (items.length === 0) this.transaction.delete(rankingPages, rootId);
    else this.transaction.set(rankingPages, rootId, { items, lastPage: this.lastPage });
  }

  private async descend(items: Item[], entry: Ranked, change: LeafChange): Promise<Item[]> {
    const found = lastUpTo(items, entry);
    const index = Math.max(found, 0);
    const child = items[index]?.child;
    if (!child) return change(items, found);

    const before = await readChild(this.transaction, this.board, child);
    const after = await this.descend(before, entry, change);
    if (after === before) return items;

    // A page that has grown thin is pooled with a neighbour.
    const beside = index === 0 ? 1 : index - 1;
    const neighbour = after.length < MIN_ITEMS ? items[beside]?.child : undefined;
    if (!neighbour) return items.toSpliced(index, 1, ...this.write(after, [child.page]));
    const others = await readChild(this.transaction, this.board, neighbour);
    const pooled = beside < index ? [...others, ...after] : [...after, ...others];
    return items.toSpliced(Math.min(index, beside), 2, ...this.write(pooled, [child.page, neighbour.page]));
  }

  /**
   * Stores `items` as one page or two, in place of `oldPages`, and returns the items that point to them.
   * Each pointer is made afresh from its page's first entry, so a removed id survives nowhere.
   */
  private write(items: Item[], oldPages: number[]): Item[] {
    const half = items.length >> 1;
    const parts = items.length > MAX_ITEMS ? [items.slice(0, half), items.slice(half)] : [items];
    for (const page of oldPages.slice(parts.length)) this.transaction.delete(rankingPages, pageId(this.board, page));
    return parts.map((part, index) => {
      const page = oldPages[index] ?? this.newPage();
      this.transaction.set(rankingPages, pageId(this.board, page), { items: part });
      const { id, score } = part[0] as Item;
      return { id, score, child: { page, count: countEntries(part) } };
    });
  }

  private newPage(): number {
    this.lastPage = (this.lastPage ?? ROOT) + 1;
    return this.lastPage;
  }
}
