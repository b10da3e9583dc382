import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TABLES } from '../../src/cli/modes.js';
import { makeMove } from '../../src/game/battle/moves.js';
import { GameService } from '../../src/game/core/service.js';
import { beginRisk, draftArmy } from '../../src/game/risk/matches.js';
import { openPuzzle } from '../../src/modes/daily/game/daily.js';
import { startPractice } from '../../src/modes/practice/game/practice.js';
import { loadPack } from '../../src/pack/load.js';
import { openStore } from '../../src/store/open.js';
import { games } from '../../src/store/tables/game.js';
import { folderWith } from '../pack/folders.js';

/** Runs before each job reaches the real search thread. */
const thread = vi.hoisted(() => ({ before: async (_job: string) => {} }));
vi.mock('node:worker_threads', async (original) => {
  const real = await original<typeof import('node:worker_threads')>();
  class Worker extends real.Worker {
    postMessage(call) {
      thread.before(call.a[0]).then(
        () => super.postMessage(call),
        (error) => this.emit('error', error),
      );
    }
  }
  return { ...real, Worker };
});

const RED = { member: { id: '1', name: 'Red' }, serverId: '9', language: 'en', publicLanguage: 'en' };

async function startService() {
  const store = await openStore(`sqlite://${join(folderWith({}), 'test.sqlite')}`);
  onTestFinished(() => store.close());
  const service = new GameService({
    tables: TABLES,
    store,
    pack: loadPack(),
    turnSeconds: 90,
    challengeSeconds: 90,
    report: expect.unreachable,
  });
  const act = async (operation, ...values) =>
    (await service.runAs(RED, (action) => operation(action, ...values))).value;
  thread.before = async () => {};
  const { game } = await act(startPractice, { format: { mode: 'rotate', criterion: 'level' }, difficulty: 'hard' });
  return { store, service, act, id: game.id };
}

test('no transaction is open during any search', async () => {
  const { store, act, id } = await startService();
  let open = 0;
  const transact = store.transact.bind(store);
  store.transact = (...values) => (open++, transact(...values).finally(() => open--));
  const mostOpen = {};
  thread.before = async (job) => void (mostOpen[job] = Math.max(mostOpen[job] ?? 0, open));

  await act(makeMove, id, 1, 'A');
  const match = await act(beginRisk, { budget: 100, instant: true, drafted: true });
  const { game } = await act(draftArmy, match.id, 0, 0);
  await act(openPuzzle, 'today', false);

  expect(mostOpen).toEqual({ move: 0, army: 0, upset: 0, 'daily/puzzle': 0 });
  expect(game.odds).toHaveLength(game.rounds + 1);
});

test('a move is not played if the battle moved on during its search', async () => {
  const { store, act, id } = await startService();
  const clicks = await Promise.all([act(makeMove, id, 1, 'A'), act(makeMove, id, 1, 'S')]);
  expect(clicks.filter(({ notice }) => notice?.code === 'stale')).toHaveLength(1);
  expect((await store.get(games, id)).choices[0]).toBe(clicks[0].notice ? 'S' : 'A');
});

test('a search that dies leaves the battle as it was, to be played on', async () => {
  const { store, act, id } = await startService();
  const before = await store.get(games, id);
  thread.before = () => Promise.reject(new Error('killed'));
  await expect(act(makeMove, id, 1, 'A')).rejects.toThrow();
  expect(await store.get(games, id)).toEqual(before);

  thread.before = async () => {};
  expect((await act(makeMove, id, 1, 'A')).game.choices[0]).toBe('A');
});

test('an operation that runs again draws the same seeds, and one that never settles is stopped', async () => {
  const { act } = await startService();
  const echo = async (_search, value) => value;
  const seeds = [];
  const kept = await act(async (action) => {
    seeds.push(action.newSeed());
    return action.offload(echo, seeds.at(-1));
  });
  expect(seeds).toEqual([kept, kept]);

  let runs = 0;
  await expect(act(async (action) => action.offload(echo, runs++))).rejects.toThrow('kept asking');
});
