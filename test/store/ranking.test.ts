import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DamagedValueError } from '../../src/store/errors.js';
import {
  addToRanking,
  countAhead,
  type Ranked,
  rankingPage,
  rankingPages,
  removeFromRanking,
} from '../../src/store/ranking/ranking.js';
import type { Reader, Table, Transaction } from '../../src/store/store.js';
import { allIds, open, sqlite, times } from './databases.js';

const BOARD = '1:pokemon';

/** Pages in a map, so that big boards are quick to build and reads can be counted. */
class Pages implements Transaction {
  values = new Map<string, unknown>();
  reads = 0;
  async get<T>(_: Table<T>, id: string) {
    this.reads++;
    return this.values.get(id) as T | undefined;
  }
  set<T>(_: Table<T>, id: string, value: T) {
    this.values.set(id, value);
  }
  delete<T>(_: Table<T>, id: string) {
    this.values.delete(id);
  }
}

const member = (index: number): Ranked => ({ id: `member-${index}`, score: [(index * 7919) % 1009, index % 3] });
const sorted = (entries: Iterable<Ranked>) =>
  [...entries].sort((a, b) => b.score[0] - a.score[0] || b.score[1] - a.score[1] || (a.id < b.id ? -1 : 1));

async function boardOf(size: number) {
  const pages = new Pages();
  for (let index = 0; index < size; index++) await addToRanking(pages, BOARD, member(index));
  return pages;
}

test('higher scores come first, element by element, and ties go by id', async () => {
  const pages = new Pages();
  const inOrder = [
    { id: 'z', score: [10, -5] },
    { id: 'y', score: [9, 2] },
    { id: 'a', score: [9, 1] },
    { id: 'b', score: [9, 1] },
    { id: 'c', score: [-0.5, 99] },
  ];
  for (const index of [3, 0, 4, 2, 1, 3]) await addToRanking(pages, BOARD, inOrder[index]);
  await removeFromRanking(pages, BOARD, { id: 'y', score: [9, 3] });
  expect(await rankingPage(pages, BOARD, 0, 10)).toEqual({ entries: inOrder, total: 5 });
  expect(await rankingPage(pages, BOARD, 5, 10)).toEqual({ entries: [], total: 5 });
  expect(await countAhead(pages, BOARD, inOrder[3])).toBe(3);
  expect(await countAhead(pages, BOARD, { id: 'b', score: [9, 2] })).toBe(1);
  expect(await rankingPage(pages, '2:pokemon', 0, 10)).toEqual({ entries: [], total: 0 });
});

test('any run of changes agrees with a sorted array, in few pages that name only present members', async () => {
  const burst = fc.record({
    first: fc.nat(3000),
    length: fc.integer({ min: 1, max: 3000 }),
    change: fc.constantFrom('scatter', 'rise', 'fall', 'tie', 'remove', 'remove'),
  });
  const property = fc.asyncProperty(
    fc.array(burst, { minLength: 3, maxLength: 6 }),
    fc.nat(5000),
    async (bursts, offset) => {
      const pages = new Pages();
      const model = new Map<string, Ranked>();
      for (const { first, length, change } of bursts) {
        for (let index = first; index < first + length; index++) {
          const { id, score: scatter } = member(index);
          const old = model.get(id);
          if (old) await removeFromRanking(pages, BOARD, old);
          model.delete(id);
          if (change === 'remove') continue;
          const entry = { id, score: { scatter, rise: [index, 0], fall: [-index, 0], tie: [5, 5] }[change] };
          await addToRanking(pages, BOARD, entry);
          model.set(id, entry);
        }
        const expected = sorted(model.values());
        expect(JSON.stringify((await rankingPage(pages, BOARD, 0, 6000)).entries)).toBe(JSON.stringify(expected));
        const start = offset % (model.size + 1);
        expect(await rankingPage(pages, BOARD, start, 70)).toEqual({
          entries: expected.slice(start, start + 70),
          total: model.size,
        });
        for (let place = 1; place <= expected.length; place += 97) {
          expect(await countAhead(pages, BOARD, expected[place - 1])).toBe(place - 1);
        }
        const named = [...pages.values.values()].flatMap((page) => rankingPages.schema.parse(page).items);
        expect(named.filter(({ id }) => !model.has(id))).toEqual([]);
        // Every page but the root is pointed to, and holds at least 16 items.
        expect(named.length - model.size).toBe(Math.max(pages.values.size - 1, 0));
        expect(pages.values.size).toBeLessThanOrEqual(1 + model.size / 15);
      }
      for (const entry of model.values()) await removeFromRanking(pages, BOARD, entry);
      expect(pages.values.size).toBe(0);
    },
  );
  await fc.assert(property, { seed: 151, numRuns: 12, endOnFailure: true });
});

test.each([
  { size: 50, reads: 1 },
  { size: 50_000, reads: 3 },
])('a board of $size takes $reads reads to place, page or add', async ({ size, reads }) => {
  const pages = await boardOf(size);
  async function readsFor(action: () => Promise<unknown>) {
    pages.reads = 0;
    await action();
    return pages.reads;
  }
  expect(await readsFor(() => countAhead(pages, BOARD, member(size / 2)))).toBe(reads);
  expect(await readsFor(() => rankingPage(pages, BOARD, size - 10, 10))).toBe(reads);
  expect(await readsFor(() => addToRanking(pages, BOARD, member(size)))).toBe(reads);
});

test('a reader overtaken by a commit starts again, but a page that stays missing is damage', async () => {
  const pages = await boardOf(200);
  const overtaken: Reader = {
    async get(table, id) {
      const value = await pages.get(table, id);
      if (pages.reads === 1)
        for (let index = 1; index < 200; index++) await removeFromRanking(pages, BOARD, member(index));
      return value;
    },
  };
  pages.reads = 0;
  expect(await rankingPage(overtaken, BOARD, 0, 10)).toEqual({ entries: [member(0)], total: 1 });

  const damaged = await boardOf(200);
  damaged.values.delete(`${BOARD}/1`);
  await expect(rankingPage(damaged, BOARD, 0, 200)).rejects.toThrow(DamagedValueError);
});

test('concurrent changes in a real store all land, and an emptied board leaves no keys', async () => {
  const store = await open(await sqlite.create());
  await times(10, (lane) =>
    store.transact(async (transaction) => {
      for (let index = lane; index < 300; index += 10) await addToRanking(transaction, BOARD, member(index));
    }),
  );
  const members = Array.from({ length: 300 }, (_, index) => member(index));
  expect(await rankingPage(store, BOARD, 0, 300)).toEqual({ entries: sorted(members), total: 300 });
  await times(30, (lane) =>
    store.transact(async (transaction) => {
      for (let index = lane; index < 300; index += 30) await removeFromRanking(transaction, BOARD, member(index));
    }),
  );
  expect(await allIds(store, rankingPages)).toEqual([]);
});
