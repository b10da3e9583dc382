import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ladderFaults } from '../../scripts/chaos/audit-ladders.js';
import { readState } from '../../scripts/chaos/state.js';
import { TABLES } from '../../src/cli/modes.js';
import { GameService } from '../../src/game/core/service.js';
import { ladderPage } from '../../src/game/ladders/ladder.js';
import { ratedRecordOf } from '../../src/game/ladders/podiums.js';
import { openRatings } from '../../src/game/ladders/rated-ladder.js';
import { joinServer, openStanding, publish, publishEverywhere } from '../../src/game/ladders/standings.js';
import { eraseData } from '../../src/game/players/privacy.js';
import { editTrainer } from '../../src/game/players/trainers.js';
import { dayOf, days } from '../../src/model/days.js';
import { loadPack } from '../../src/pack/load.js';
import { boardUpdateMarks, standings } from '../../src/store/tables/ladder.js';
import { allIds, open, sqlite, times, usePostgres } from '../store/databases.js';

const pack = loadPack();
const MARCH = Date.parse('2026-03-02T12:00:00Z');
const memberOf = (id: string | number) => ({ id: String(id), name: `Player ${id}` });

async function serviceOn(url: string, now = MARCH) {
  const report = vi.fn();
  const service = new GameService({
    tables: TABLES,
    store: await open(url),
    pack,
    turnSeconds: 90,
    challengeSeconds: 300,
    report,
    clock: () => now,
  });
  onTestFinished(async () => {
    await service.boardUpdater.stop();
    expect(report).not.toHaveBeenCalled();
  });
  return service;
}

function clearFloor(service: GameService, id: number, floor: number, serverIds = ['1']) {
  return service.run(async (action) => {
    const trainer = await editTrainer(action, String(id));
    for (const serverId of serverIds) await joinServer(action, serverId, memberOf(id), trainer);
    trainer.tower.best = { floor, battles: 10 };
    await publishEverywhere(action, String(id));
  });
}

async function look(service: GameService, ladder, { page = 0, as = 0, serverId = '1' } = {}) {
  return (await service.runAs({ serverId, member: memberOf(as) }, (action) => ladderPage(action, ladder, page))).value;
}

for (const database of [sqlite, usePostgres()]) {
  describe.skipIf(database.skip)(database.name, () => {
    test('results that a crash kept from the boards reach them once, though two processes take them up', async () => {
      const url = await database.create();
      const crashed = await serviceOn(url);
      await crashed.boardUpdater.stop();
      await times(80, (id) => clearFloor(crashed, id, 1));
      expect((await look(crashed, 'tower')).total).toBe(0);
      expect(await ladderFaults(await readState(url))).toEqual([]);

      const both = [await serviceOn(url), await serviceOn(url)];
      await Promise.all([
        ...both.map(({ boardUpdater }) => boardUpdater.start()),
        times(40, (id) => clearFloor(both[id % 2], id, 2)),
      ]);
      for (const { boardUpdater } of both) await boardUpdater.idle();
      expect(await look(both[0], 'tower', { as: 79 })).toMatchObject({ total: 80, own: { place: 41 } });
      expect(await allIds(crashed.store, boardUpdateMarks)).toEqual([]);
      expect(await ladderFaults(await readState(url))).toEqual([]);
    });

    test('a member who is erased while another process updates their boards is left nowhere', async () => {
      const url = await database.create();
      const [eraser, other] = [await serviceOn(url), await serviceOn(url)];
      await eraser.boardUpdater.stop();
      await times(30, async (id) => {
        await clearFloor(other, id, 1, ['1', '2']);
        await clearFloor(other, id, 2, []);
        if (id > 0) await eraser.runAs({ serverId: '1', member: memberOf(id) }, eraseData);
      });
      await other.boardUpdater.idle();
      for (const serverId of ['1', '2'])
        expect(await look(other, 'tower', { serverId })).toMatchObject({ total: 1, own: { score: [2, -10] } });
      expect(await allIds(other.store, standings)).toEqual(['1:0', '2:0']);
      expect(await allIds(other.store, boardUpdateMarks)).toEqual([]);
    });
  });
}

test('a floor cleared by a trainer on 100 servers writes two values, and then reaches every ladder', async () => {
  const url = await sqlite.create();
  const service = await serviceOn(url);
  const servers = Array.from({ length: 100 }, (_, index) => String(index));
  await clearFloor(service, 0, 1, servers);
  await service.boardUpdater.idle();
  await service.boardUpdater.stop();
  const before = (await readState(url)).rows;
  await clearFloor(service, 0, 2, []);
  const written = [...(await readState(url)).rows].filter(([key, text]) => before.get(key) !== text);
  expect(written.map(([key]) => key)).toEqual(['tallgrass:relist:0', 'trainer:0']);

  const next = await serviceOn(url);
  await next.boardUpdater.start();
  for (const serverId of servers.toReversed())
    expect((await look(next, 'tower', { serverId })).rows[0].score).toEqual([2, -10]);
});

test('equal scores share a place, across pages too', async () => {
  const service = await serviceOn(await sqlite.create());
  const floors = [9, 9, 8, 7, 7, 7, 7, 7, 7, 7, 7, 7, 6, 6, 5];
  for (const [id, floor] of floors.entries()) await clearFloor(service, id, floor);
  const [first, second] = [await look(service, 'tower', { as: 9 }), await look(service, 'tower', { page: 1 })];
  expect([...first.rows, ...second.rows].map(({ place }) => place)).toEqual([
    1, 1, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 13, 13, 15,
  ]);
  expect(first.own).toMatchObject({ place: 4, page: 1 });
});

test('equal ratings share a podium place whatever their games, and a provisional one takes none', async () => {
  const url = await sqlite.create();
  const march = await serviceOn(url);
  const finishers = [
    { mu: 30, games: 5 },
    { mu: 30, games: 9 },
    { mu: 40, games: 4 },
  ];
  for (const [id, figures] of finishers.entries()) {
    await march.run(async (action) => {
      const standing = await openStanding(action, '1', memberOf(id));
      Object.assign(openRatings(standing, 'risk', {}, action.now).season, figures, { opponents: 3 });
      await publish(action, '1', String(id), standing);
    });
  }
  await march.boardUpdater.idle();
  const april = await serviceOn(url, MARCH + days(30));
  const records = await times(3, (id) => april.run((action) => ratedRecordOf(action, '1', String(id))));
  const gold = [{ ladder: 'risk', season: '2026-03', place: 1 }];
  expect(records.map(({ value }) => value.podiums)).toEqual([gold, gold, []]);
});

test('a ladder that asks for it names the best of the period before', async () => {
  const service = await serviceOn(await sqlite.create());
  const { tower } = TABLES.ladders;
  onTestFinished(() => void (TABLES.ladders.tower = tower));
  const yesterday = (now: number) => dayOf(now - days(1));
  TABLES.ladders.tower = {
    periodAt: dayOf,
    previousPeriodAt: yesterday,
    scores: ({ trainer }) => ({ [yesterday(MARCH)]: [trainer.tower.best!.floor] }),
  };
  for (const [id, floor] of [3, 5, 5].entries()) await clearFloor(service, id, floor);
  expect(await look(service, 'tower')).toMatchObject({
    total: 0,
    previousBest: [{ name: 'Player 1' }, { name: 'Player 2' }],
  });
});
