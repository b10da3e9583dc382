import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { DamagedValueError, NewerFormatError, StoreUnavailableError } from '../../src/store/errors.js';
import type { Table } from '../../src/store/store.js';
import {
  add,
  allIds,
  connectDirectly,
  counters,
  notes,
  open,
  signal,
  sqlite,
  startChild,
  times,
  usePostgres,
} from './databases.js';

for (const database of [sqlite, usePostgres()]) {
  async function setUp() {
    const url = await database.create();
    return { url, store: await open(url) };
  }

  describe.skipIf(database.skip)(`transactions on ${database.name}`, () => {
    test('a transaction sees its own writes, and saves values as they stand at the commit', async () => {
      const { store } = await setUp();
      await store.transact(async (transaction) => transaction.set(notes, 'old', { text: 'old' }));
      await store.transact(async (transaction) => {
        expect(await transaction.get(notes, 'old')).toBe(await transaction.get(notes, 'old'));
        transaction.delete(notes, 'old');
        expect(await transaction.get(notes, 'old')).toBeUndefined();
        const note = { text: 'draft' };
        transaction.set(notes, 'new', note);
        expect(await transaction.get(notes, 'new')).toBe(note);
        expect(await store.get(notes, 'new')).toBeUndefined();
        note.text = 'final';
      });
      expect(await allIds(store, notes)).toEqual(['new']);
      expect(await store.get(notes, 'new')).toEqual({ text: 'final' });
    });

    test('awkward ids and text come back unchanged, and an impossible id is absent', async () => {
      const { store } = await setUp();
      const ids = ['', `it's "quoted" \\ $1 %`, 'keyv:x', 'Nidoran♀️🌿', 'line\nbreak', 'x'.repeat(240)];
      const text = ':base64:\0\ud800 é "\\';
      await store.transact(async (transaction) => ids.forEach((id) => transaction.set(notes, id, { text })));
      expect((await allIds(store, notes)).sort()).toEqual(ids.toSorted());
      for (const id of ids) {
        expect(await store.get(notes, id)).toEqual({ text });
        expect(await store.transact((transaction) => transaction.get(notes, id))).toEqual({ text });
      }
      for (const id of ['x'.repeat(241), 'nul\0', '\ud800']) {
        expect(await store.get(notes, id)).toBeUndefined();
        await expect(store.transact(async (transaction) => transaction.set(notes, id, { text }))).rejects.toThrow(
          /too long/,
        );
      }
    });

    test('a transaction that throws or is invalid writes nothing, and its neighbours commit', async () => {
      const { store } = await setUp();
      const outcomes = await Promise.allSettled([
        store.transact(async (transaction) => {
          await add(transaction, 'thrown');
          throw new Error('changed my mind');
        }),
        store.transact(async (transaction) => {
          await add(transaction, 'beside the invalid one');
          await add(transaction, 'invalid', Number.NaN);
        }),
        store.transact((transaction) => add(transaction, 'fine')),
      ]);
      expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
      await store.transact((transaction) => add(transaction, 'thrown', 5));
      expect(await allIds(store, counters)).toEqual(['fine', 'thrown']);
      expect(await store.get(counters, 'thrown')).toBe(5);
    });

    test('no increment is lost between two stores', async () => {
      const { url, store } = await setUp();
      const other = await open(url);
      await times(80, (index) => (index % 2 ? store : other).transact((transaction) => add(transaction, 'shared')));
      expect(await store.get(counters, 'shared')).toBe(80);
    });

    test('crossing lock orders both finish, even if the work swallows errors', async () => {
      const { store } = await setUp();
      const holding = { a: signal(), b: signal() };
      let runs = 0;
      const cross = (first: 'a' | 'b', second: 'a' | 'b') =>
        store.transact(async (transaction) => {
          runs++;
          await add(transaction, first);
          holding[first].fire();
          await holding[second].fired;
          await add(transaction, second).catch(() => {});
        });
      await Promise.all([cross('a', 'b'), cross('b', 'a')]);
      expect([await store.get(counters, 'a'), await store.get(counters, 'b')]).toEqual([2, 2]);
      expect(runs).toBeOneOf([3, 4]);
    });

    test('slow transactions with concurrent gets, in every order and from two stores, all count', async () => {
      const { url, store } = await setUp();
      const other = await open(url);
      const orders = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'];
      await times(60, (index) =>
        (index < 30 ? store : other).transact(async (transaction) => {
          await add(transaction, index % 5 ? `0 own ${index}` : `z own ${index}`);
          await Promise.all(Array.from(orders[index % 6], (id) => add(transaction, id)));
          await store.get(counters, 'read from outside');
          await sleep(2);
        }),
      );
      expect(await Promise.all(['a', 'b', 'c'].map((id) => store.get(counters, id)))).toEqual([60, 60, 60]);
    });

    test('a blind write waits for the lock', async () => {
      const { store } = await setUp();
      const holding = signal();
      const slow = store.transact(async (transaction) => {
        await add(transaction, 'a');
        holding.fire();
        await sleep(50);
      });
      await holding.fired;
      await Promise.all([slow, store.transact(async (transaction) => transaction.set(counters, 'a', 100))]);
      expect(await store.get(counters, 'a')).toBe(100);
    });

    test('closing waits for work in flight, then refuses more', async () => {
      const { url, store } = await setUp();
      const work = times(20, () => store.transact((transaction) => add(transaction, 'a')));
      await store.close();
      await work;
      await expect(store.ping()).rejects.toThrow(StoreUnavailableError);
      expect(await (await open(url)).get(counters, 'a')).toBe(20);
    });

    test('ids lists one table, and skips nothing while its values are being deleted', async () => {
      const { store } = await setUp();
      const ids = Array.from({ length: 2100 }, (_, index) => String(index));
      await store.transact(async (transaction) => {
        for (const id of ids) transaction.set(counters, id, 1);
        for (const name of ['counte', 'counters', 'counter-']) transaction.set({ ...counters, name }, 'other', 1);
      });
      const seen: string[] = [];
      for await (const id of store.ids(counters)) {
        if (seen.push(id) % 300) continue;
        await store.transact(async (transaction) =>
          seen.slice(-300).forEach((done) => transaction.delete(counters, done)),
        );
      }
      expect(seen).toEqual(ids.toSorted());
      expect(await allIds(store, counters)).toEqual([]);
    });

    test('kill -9 loses no acknowledged commit, splits none, and leaves no lock', async () => {
      const { url, store } = await setUp();
      for (const commits of [10, 50, 120]) {
        const child = startChild('endless-writer.mjs', url);
        await vi.waitUntil(() => child.lines().length >= commits, { timeout: 30_000, interval: 5 });
        await child.kill();
        const acknowledged = new Map(child.lines().map((line) => line.split(' ') as [string, string]));
        for (const [lane, count] of acknowledged) {
          const [left, right] = await store.transact((transaction) =>
            Promise.all(['left', 'right'].map((side) => transaction.get(counters, `${lane}:${side}`))),
          );
          expect(left).toBeGreaterThanOrEqual(Number(count));
          expect(right).toBe(left);
          expect((await allIds(store, notes)).filter((id) => id.startsWith(lane))).toEqual([`${lane}:${left}`]);
        }
      }
    });
  });

  describe.skipIf(database.skip)(`formats on ${database.name}`, () => {
    async function withRows(rows: Record<string, string | null>) {
      const { url, store } = await setUp();
      const sql = await connectDirectly(url);
      for (const row of Object.entries(rows)) await sql('INSERT INTO keyv VALUES ($1, $2)', ...row);
      return { store, stored: (key: string) => sql('SELECT value FROM keyv WHERE key = $1', key) };
    }

    test('a damaged value is reported and kept, harms no other read, and can be deleted', async () => {
      const damaged = ['{"value":', '', null, 'null', '7', '{}', '{"value":null}', '{"value":{"data":1}}'];
      damaged.push('{"value":{"version":1,"data":"one"}}', '{"value":{"version":0,"data":1}}', '{"expires":1}');
      const rows = Object.fromEntries(damaged.map((text, index) => [`tallgrass:counter:${index}`, text]));
      const { store, stored } = await withRows({
        ...rows,
        'tallgrass:counter:sound': '{"value":{"version":1,"data":4}}',
      });
      for (const [index, value] of damaged.entries()) {
        const [id, key] = [String(index), `tallgrass:counter:${index}`];
        const [bad, sound] = await Promise.allSettled([store.get(counters, id), store.get(counters, 'sound')]);
        expect(bad).toMatchObject({ reason: { name: 'DamagedValueError', key } });
        expect(sound).toMatchObject({ value: 4 });
        await expect(store.transact((transaction) => add(transaction, id))).rejects.toThrow(DamagedValueError);
        await expect(store.transact(async (transaction) => transaction.set(counters, id, 1))).rejects.toThrow(
          DamagedValueError,
        );
        expect(await stored(key)).toEqual([{ value }]);
        await store.transact(async (transaction) => transaction.delete(counters, id));
        expect(await stored(key)).toEqual([]);
      }
    });

    test('a value from a newer format is refused and untouched', async () => {
      const value = '{"value":{"version":2,"data":1}}';
      const { store, stored } = await withRows({ 'tallgrass:counter:a': value });
      await expect(store.get(counters, 'a')).rejects.toMatchObject({
        name: 'NewerFormatError',
        key: 'tallgrass:counter:a',
      });
      await expect(store.transact(async (transaction) => transaction.set(counters, 'a', 1))).rejects.toThrow(
        NewerFormatError,
      );
      await expect(store.transact(async (transaction) => transaction.delete(counters, 'a'))).rejects.toThrow(
        NewerFormatError,
      );
      expect(await stored('tallgrass:counter:a')).toEqual([{ value }]);
    });

    test('older formats go through each migration, and are rewritten only by a write', async () => {
      const value = '{"value":{"version":1,"data":"a,b"}}';
      const { store, stored } = await withRows({
        'tallgrass:list:old': value,
        'tallgrass:list:bad': '{"value":{"version":1,"data":3}}',
      });
      const lists: Table<{ items: string[] }> = {
        name: 'list',
        version: 3,
        schema: z.object({ items: z.array(z.string()) }),
        migrations: { 1: (text) => (text as string).split(','), 2: (items) => ({ items }) },
      };
      await expect(store.get(lists, 'bad')).rejects.toThrow(DamagedValueError);
      expect(await store.transact((transaction) => transaction.get(lists, 'old'))).toEqual({ items: ['a', 'b'] });
      expect(await stored('tallgrass:list:old')).toEqual([{ value }]);
      await store.transact(async (transaction) => transaction.set(lists, 'old', { items: ['c'] }));
      expect(await stored('tallgrass:list:old')).toEqual([{ value: '{"value":{"version":3,"data":{"items":["c"]}}}' }]);
    });

    test('a read that fails is an error, not an absent key', async () => {
      const { url, store } = await setUp();
      await store.ping();
      await (await connectDirectly(url))('ALTER TABLE keyv RENAME TO elsewhere');
      await expect(store.get(counters, 'a')).rejects.toThrow(StoreUnavailableError);
      await expect(store.transact((transaction) => transaction.get(counters, 'a'))).rejects.toThrow(
        StoreUnavailableError,
      );
      await expect(store.ping()).rejects.toThrow(StoreUnavailableError);
    });

    test('a locked database fails every queued write, still reads, and recovers', async () => {
      const { url, store } = await setUp();
      await store.transact((transaction) => add(transaction, 'a'));
      const sql = await connectDirectly(url);
      await sql(database === sqlite ? 'BEGIN IMMEDIATE' : 'BEGIN; LOCK TABLE keyv IN EXCLUSIVE MODE');
      const failures = await times(100, (index) =>
        store.transact((transaction) => add(transaction, index % 2 ? 'a' : 'b')).catch((error) => error),
      );
      for (const failure of failures) {
        expect(failure).toBeInstanceOf(StoreUnavailableError);
        expect(failure.message).toMatch(/locked by another program|stuck session/);
      }
      expect(await store.transact((transaction) => transaction.get(counters, 'a'))).toBe(1);
      await sql('ROLLBACK');
      await store.transact((transaction) => add(transaction, 'a'));
      expect([await store.get(counters, 'a'), await store.get(counters, 'b')]).toEqual([2, undefined]);
    });
  });
}
