import { createHash } from 'node:crypto';
import { TABLES } from '../../src/cli/modes.js';
import { GameService } from '../../src/game/core/service.js';
import { climb } from '../../src/modes/tower/game/climb.js';
import { towerRuns } from '../../src/modes/tower/store/tables.js';
import { loadPack } from '../../src/pack/load.js';
import { openStore } from '../../src/store/open.js';
import type { Store } from '../../src/store/store.js';
import { trainers } from '../../src/store/tables/trainer.js';

const MODELS = 50;
const BATTLES_A_MODEL = 5;
const A_COMMIT = 500;

/** Ids are scattered, as real ones are, so that active players are spread all through the table. */
export function userId(index: number): string {
  return String(10n ** 17n + BigInt(`0x${createHash('sha1').update(String(index)).digest('hex').slice(0, 14)}`));
}

export function serviceOn(store: Store): GameService {
  return new GameService({
    tables: TABLES,
    store,
    pack: loadPack(),
    turnSeconds: 90,
    challengeSeconds: 300,
    report: console.error,
  });
}

/** Stores `count` trainers with a tower run each, copied from a few that really played. */
export async function populate(databaseUrl: string, count: number): Promise<void> {
  const store = await openStore(databaseUrl);
  const service = serviceOn(store);
  for (let index = 0; index < MODELS; index++) {
    const caller = {
      member: { id: userId(index), name: 'Model' },
      serverId: undefined,
      language: 'en',
      publicLanguage: 'en',
    };
    for (let battle = 0; battle < BATTLES_A_MODEL; battle++)
      await service.runAs(caller, (action) => climb(action, true));
  }
  for (let start = MODELS; start < count; start += A_COMMIT) {
    await store.transact(async (transaction) => {
      for (let index = start; index < Math.min(count, start + A_COMMIT); index++) {
        const [model, copy] = [userId(index % MODELS), userId(index)];
        transaction.set(trainers, copy, (await transaction.get(trainers, model))!);
        transaction.set(towerRuns, copy, (await transaction.get(towerRuns, model))!);
      }
    });
  }
  await store.close();
}
