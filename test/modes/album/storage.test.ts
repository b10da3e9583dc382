import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runBackup } from '../../../src/cli/backup.js';
import { runRestore } from '../../../src/cli/restore.js';
import { buttonsOf } from '../../../src/playground/stand-in/stand-in.js';
import { erase, run, tap } from '../../game/helpers.js';
import { sqlite, usePostgres } from '../../store/databases.js';
import { reasonFor } from '../../support/matchers.js';
import { t } from '../../support/phrases.js';
import { startWorld } from '../../support/world.js';
import { exportOf } from '../duel/helpers.js';
import { CATCH, CATCH_ONE, formsOf, giveStrongTeam, winInTower } from './helpers.js';

const postgres = usePostgres();

describe.for([
  { from: sqlite, to: sqlite },
  { from: sqlite, to: postgres },
  { from: postgres, to: sqlite },
])('from $from.name to $to.name', ({ from, to }) => {
  test.skipIf(from.skip || to.skip)("a backup keeps an album and the day's limit, and no erased album", async () => {
    const [first, second] = [await from.create(), await to.create()];
    const world = await startWorld({ tickMs: 1000, settings: { databaseUrl: first } });
    const { red, blue } = world;
    const file = join(world.folder, 'album.backup');
    async function restore() {
      // A restore goes by the host's date, to which the world's day is long over.
      const today = world.app.service.clock();
      await world.stop();
      vi.setSystemTime(today);
      await runRestore({ databaseUrl: second, file, force: true }).finally(() => vi.useRealTimers());
      await world.restart({ databaseUrl: second });
    }

    await giveStrongTeam(world, red);
    const offer = await tap(red, await winInTower(red), CATCH);
    const choices = buttonsOf(offer).filter(({ custom_id }) => CATCH_ONE.test(custom_id));
    const pressTogether = async (...places: number[]) => {
      const answers = await Promise.all(places.map((place) => red.click(offer, choices[place].custom_id)));
      return answers.flatMap((answer) => reasonFor(answer) ?? []);
    };
    expect(await pressTogether(0, 0)).toEqual(['already-caught']);
    const album = await run(blue, 'album', { member: red });
    expect(album).toShow(t('album-title', { name: 'Red', filled: 1, all: 148 }));
    await runBackup({ databaseUrl: first, file });

    await restore();
    expect((await run(blue, 'album', { member: red })).embeds).toEqual(album.embeds);
    expect(await formsOf(world, red)).toEqual([choices[0].label]);
    expect(await pressTogether(1, 2, 3, 4)).toEqual(['no-catches-left', 'no-catches-left']);
    expect(await formsOf(world, red)).toHaveLength(3);

    await erase(red);
    await restore();
    expect(await formsOf(world, red)).toBeUndefined();
    expect((await exportOf(world, red)).usedBeforeErasure['catches:2026-03-02'].used).toBe(3);
  });
});
