import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { StoreUnavailableError } from '../../src/store/errors.js';
import { openStore } from '../../src/store/open.js';
import { add, connectDirectly, counters, open, signal, times, usePostgres } from './databases.js';

const postgres = usePostgres();

describe.skipIf(postgres.skip)(postgres.name, () => {
  test('several bots can start together on an empty database, and stop apart', async () => {
    const url = (await postgres.create()).replace('postgres:', 'postgresql:');
    const [first, ...others] = await times(4, () => open(url, { exclusive: true }));
    await first.close();
    for (const store of others) await store.transact((transaction) => add(transaction, 'a'));
    expect(await others[0].get(counters, 'a')).toBe(3);
  });

  test('a user needs only to write a table that exists, and is told at the start if they cannot', async () => {
    const url = await postgres.create();
    await open(url);
    const sql = await connectDirectly(url);
    await sql(`REVOKE CREATE ON SCHEMA public FROM PUBLIC;
      CREATE ROLE guest LOGIN PASSWORD 'guest'; GRANT SELECT ON keyv TO guest`);
    const asGuest = url.replace(/\/\/.*@/, '//guest:guest@');
    await expect(openStore(asGuest)).rejects.toThrow(/denied permission/);
    await sql('GRANT INSERT, UPDATE, DELETE ON keyv TO guest');
    const store = await open(asGuest, { exclusive: true });
    await store.transact((transaction) => add(transaction, 'a'));
    expect(await store.get(counters, 'a')).toBe(1);

    await sql('ALTER ROLE guest SET default_transaction_read_only = on');
    await expect(openStore(asGuest)).rejects.toThrow(/is read-only: .* primary/);
    await expect(openStore(asGuest.replace(':guest@', '@'))).rejects.toThrow(/refused the login/);
  });

  test('a database that cannot hold every name says so', async () => {
    const url = await postgres.create();
    await (await connectDirectly(url))(`CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`);
    const store = await open(url.replace(/[^/]+$/, 'latin'));
    await expect(store.transact((transaction) => add(transaction, 'Nidoran♀'))).rejects.toThrow(/ENCODING 'UTF8'/);
  });

  test('a transaction that lost its connection cannot commit over the next holder of its lock', async () => {
    const url = await postgres.create();
    const [store, other, sql] = [await open(url), await open(url), await connectDirectly(url)];
    const [holding, overtaken] = [signal(), signal()];
    const cutOff = store.transact(async (transaction) => {
      await add(transaction, 'a');
      holding.fire();
      await overtaken.fired;
    });
    await holding.fired;
    await sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE state = 'idle in transaction'`);
    await other.transact((transaction) => add(transaction, 'a', 10));
    overtaken.fire();
    await expect(cutOff).rejects.toThrow(StoreUnavailableError);
    expect(await store.get(counters, 'a')).toBe(10);
  });

  test('the wait for a key that another process holds is bounded', async () => {
    const url = await postgres.create();
    const [store, other] = [await open(url), await open(url)];
    await store.transact(async (transaction) => {
      await add(transaction, 'a');
      await expect(other.transact((second) => add(second, 'a'))).rejects.toThrow(/locked for too long/);
    });
    expect(await other.get(counters, 'a')).toBe(1);
  });

  test('a crowd that waits for one key leaves the pool to others', async () => {
    const store = await open(await postgres.create());
    let crowd: Promise<unknown> | undefined;
    let arrived = 0;
    await store.transact(async (holder) => {
      await add(holder, 'hot');
      crowd = times(40, (index) =>
        store.transact(async (transaction) => {
          await add(transaction, `a ${index}`);
          arrived++;
          await add(transaction, 'hot');
        }),
      );
      await vi.waitUntil(() => arrived >= 40, 8000);
      await store.transact((transaction) => add(transaction, 'bystander'));
    });
    await crowd;
    expect([await store.get(counters, 'hot'), await store.get(counters, 'bystander')]).toEqual([41, 1]);
  });

  test('a lane of its own is served before the queue in another', async () => {
    const store = await open(await postgres.create());
    const started: string[] = [];
    const act = (lane: string, id: string) =>
      store.transact((transaction) => add(transaction, id).then(() => started.push(lane)), lane);
    await times(10, (index) => act('warm-up', `${index}`));
    await Promise.all([times(200, (index) => act('crowd', `${index}`)), act('bystander', 'b')]);
    expect(started.indexOf('bystander')).toBeLessThan(100);
  });

  test('a locked table fails a crowd far larger than the pool for that reason', async () => {
    const url = await postgres.create();
    const [store, sql] = [await open(url), await connectDirectly(url)];
    await sql('BEGIN; LOCK TABLE keyv');
    const failures = await Promise.all([
      times(100, (index) => store.transact((transaction) => add(transaction, `${index}`)).catch((error) => error)),
      store.get(counters, 'a').catch((error) => error),
    ]);
    await sql('ROLLBACK');
    for (const failure of failures.flat()) expect(failure.message).toMatch(/stuck session/);
  });

  test('play carries on after a restart, with every acknowledged commit whole', async () => {
    const url = await postgres.create();
    const store = await open(url, { exclusive: true });
    const failures: unknown[] = [];
    let acknowledged = 0;
    let playing = true;
    const play = times(4, async () => {
      while (playing) {
        try {
          await store.transact((transaction) => Promise.all([add(transaction, 'a'), add(transaction, 'b')]));
          acknowledged++;
        } catch (error) {
          failures.push(error);
          await sleep(20);
        }
      }
    });
    await vi.waitUntil(() => acknowledged > 20, 20_000);
    await postgres.restart(async () => {
      await expect(store.ping()).rejects.toThrow(StoreUnavailableError);
      await expect(store.get(counters, 'a')).rejects.toThrow(StoreUnavailableError);
      await expect(openStore(url)).rejects.toThrow(/cannot be reached: check that it is running/);
    });
    const before = acknowledged;
    await vi.waitUntil(() => acknowledged > before + 20, 20_000);
    playing = false;
    await play;

    expect(new Set(failures.map((failure) => (failure as Error).name))).toEqual(new Set(['StoreUnavailableError']));
    // The one commit under way at the restart may have landed without being acknowledged.
    expect([acknowledged, acknowledged + 1]).toContain(await store.get(counters, 'a'));
    expect(await store.get(counters, 'b')).toBe(await store.get(counters, 'a'));
    const sql = await connectDirectly(url);
    const presence = `SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'`;
    await vi.waitFor(async () => expect(await sql(presence)).toHaveLength(1), 20_000);
  });

  test.each([
    { fault: 'a wrong password', from: 'secret', to: 'secret-typo', message: /refused the login: check the user/ },
    { fault: 'a wrong database', from: '/test_', to: '/typo_', message: /no such database: create it/ },
    { fault: 'an unescaped password', from: 'secret', to: 'secret#1', message: /percent-encode/ },
  ])('$fault gets one line, without the password', async ({ from, to, message }) => {
    const url = (await postgres.create()).replace(from, to);
    for (const exclusive of [false, true]) {
      const error = await openStore(url, { exclusive }).catch((failure) => failure);
      expect(error).toBeInstanceOf(StoreUnavailableError);
      expect(error.message).toMatch(message);
      expect(inspect(error)).not.toContain('secret');
    }
  });
});
