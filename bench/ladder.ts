import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../src/engine/random.js';
import type { Caller } from '../src/game/core/action.js';
import { ladderPage } from '../src/game/ladders/ladder.js';
import { joinServer } from '../src/game/ladders/standings.js';
import { editTrainer } from '../src/game/players/trainers.js';
import { openStore } from '../src/store/open.js';
import { percentile } from './load/crowd.js';
import { serviceOn, userId } from './load/population.js';

const SIZES = [50, 50_000];
const LOOKS = 2000;
const A_COMMIT = 500;

/** Times `/ladder`'s work, a random page with a random caller's place, on a small server and a huge one in turn. */
export async function benchLadder(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const store = await openStore(`sqlite://${join(folder, 'ladder.sqlite')}`);
  const service = serviceOn(store);
  const random = seededRandom('ladder');
  const callerAt = (size: number, index: number): Caller => ({
    serverId: String(size),
    language: 'en',
    publicLanguage: 'en',
    member: { id: userId(index), name: `Player ${index}` },
  });

  for (const size of SIZES) {
    for (let start = 0; start < size; start += A_COMMIT) {
      await service.run(async (action) => {
        for (let index = start; index < Math.min(size, start + A_COMMIT); index++) {
          const { serverId, member } = callerAt(size, index);
          const trainer = await editTrainer(action, member.id);
          trainer.tower.best = { floor: 1 + random.below(20), battles: 3 + random.below(300) };
          await joinServer(action, serverId, member, trainer);
        }
      });
      await service.boardUpdater.idle();
    }
  }

  const times = SIZES.map((): number[] => []);
  for (let look = 0; look < LOOKS; look++) {
    for (const [which, size] of SIZES.entries()) {
      const start = performance.now();
      const { value } = await service.runAs(callerAt(size, random.below(size)), (action) =>
        ladderPage(action, 'tower', random.below(size / 10)),
      );
      times[which]!.push(performance.now() - start);
      if (value.total !== size || typeof value.own !== 'object') throw new Error('The ladder is incomplete.');
    }
  }
  const [small = 0, huge = 0] = times.map((each) => percentile(each, 0.5));
  console.log(
    `Median /ladder: ${small.toFixed(2)} ms with 50 members, ${huge.toFixed(2)} ms with 50,000 (${(huge / small).toFixed(2)} times)`,
  );
  await store.close();
  await rm(folder, { recursive: true });
}
