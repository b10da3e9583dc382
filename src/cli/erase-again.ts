import type { Pack } from '../engine/rules.js';
import { GameService } from '../game/core/service.js';
import { checkErasures } from '../game/players/erasure-checks.js';
import { snapshot } from '../store/bulk.js';
import type { Row } from '../store/database.js';
import { DamagedValueError, StoreUnavailableError } from '../store/errors.js';
import { keyOf } from '../store/keys.js';
import type { Location } from '../store/location.js';
import { openStore } from '../store/open.js';
import { carriedUsage, erasureChecks, erasures } from '../store/tables/erasure.js';
import { trainers } from '../store/tables/trainer.js';
import { decode, encode } from '../store/values.js';
import { TABLES } from './modes.js';

// A restore must not bring back those who have erased themselves since the backup. It knows them by pseudonym alone.

const ERASURE = keyOf(erasures, '');
const TRAINER = keyOf(trainers, '');
const CARRIED_USAGE = keyOf(carriedUsage, '');

/** What the database being replaced knows of erasures. */
export interface ErasureRecords {
  rows: Map<string, Row[1]>;
  /** False if it is missing, has no players, or could not be read to its end. */
  isComplete: boolean;
}

export async function readErasureRecords(location: Location): Promise<ErasureRecords> {
  const rows: ErasureRecords['rows'] = new Map();
  let hasPlayers = false;
  try {
    for await (const page of snapshot(location)) {
      hasPlayers ||= page.some(([key]) => key.startsWith(TRAINER) || key.startsWith(ERASURE));
      for (const [key, text] of page) if (key.startsWith(ERASURE) || key.startsWith(CARRIED_USAGE)) rows.set(key, text);
    }
    return { rows, isComplete: hasPlayers };
  } catch (error) {
    if (!(error instanceof StoreUnavailableError)) throw error;
    return { rows, isComplete: false };
  }
}

/** Tells apart the erasures that a backup already reflects by its own records of them, so no clock is compared. */
export async function erasedSince(
  { rows }: ErasureRecords,
  backup: AsyncIterable<Row[]>,
): Promise<Map<string, number>> {
  const since = new Map<string, number>();
  for (const row of rows)
    if (row[0].startsWith(ERASURE)) since.set(row[0].slice(ERASURE.length), timeOf(row) ?? Date.now());
  for await (const page of backup) {
    for (const row of page.filter(([key]) => key.startsWith(ERASURE))) {
      const id = row[0].slice(ERASURE.length);
      if ((timeOf(row) ?? -1) >= (since.get(id) ?? 0)) since.delete(id);
    }
  }
  return since;
}

function timeOf([key, text]: Row): number | undefined {
  try {
    return decode(erasures, key, text ?? '')?.at;
  } catch (error) {
    if (error instanceof DamagedValueError) return undefined;
    throw error;
  }
}

/** The backup, with the order to erase each of them again. It is in the restore's own commit, so no crash can lose it. */
export async function* withErasures(
  backup: AsyncIterable<Row[]>,
  since: Map<string, number>,
  { rows }: ErasureRecords,
): AsyncIterable<Row[]> {
  const added: ErasureRecords['rows'] = new Map();
  for (const [id, at] of since) {
    const [erasure, check, usage] = [ERASURE + id, keyOf(erasureChecks, id), CARRIED_USAGE + id];
    added.set(erasure, encode(erasures, erasure, { at }));
    added.set(check, encode(erasureChecks, check, { dueAt: 0, erasesAll: true }));
    if (rows.has(usage)) added.set(usage, rows.get(usage)!);
  }
  for await (const page of backup) yield page.filter(([key]) => !added.has(key));
  yield [...added];
}

/** Carries those orders out. If it fails, they stand, and the bot does so when it starts. */
export async function eraseAgain(databaseUrl: string, pack: Pack): Promise<void> {
  const store = await openStore(databaseUrl, { exclusive: true });
  // An erasure starts no game, so no time limit is needed. The damaged records that it meets are the bot's to report.
  const service = new GameService({
    tables: TABLES,
    store,
    pack,
    turnSeconds: 0,
    challengeSeconds: 0,
    report: () => {},
  });
  const failures: unknown[] = [];
  try {
    const steps = checkErasures(service, (error) => failures.push(error))[Symbol.asyncIterator]();
    while (!(await steps.next()).done);
    await service.boardUpdater.idle();
  } finally {
    await service.boardUpdater.stop();
    await store.close();
  }
  if (failures.length > 0) throw failures[0];
}
