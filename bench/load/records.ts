import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startApp } from '../../src/cli/app.js';
import { loadSettings } from '../../src/cli/settings.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Store, Table, Transaction } from '../../src/store/store.js';
import { encode } from '../../src/store/values.js';
import { fullMix } from './full-mix.js';
import { crowdOn } from './rig.js';

const PLAYERS = 120;
const INTERACTIONS = 2500;
const NOTHING = { actions: 0, transactions: 0, reads: 0, bytesRead: 0, writes: 0, unchanged: 0, bytesWritten: 0 };

type Counts = typeof NOTHING;

/** What each command and control asks of the store. They run one at a time, so that each is charged for its own. */
export async function benchRecords(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const standIn = await startStandIn();
  const crowd = crowdOn([standIn.addGuild()], fullMix, PLAYERS);
  let name: string | undefined;
  const logTo = { write: (line: string) => void (name = JSON.parse(line).name ?? name) };
  const { token, apiUrl } = standIn;
  const settings = { ...loadSettings({}, folder), token, apiUrl, pictures: false, logLevel: 'debug' as const };
  const app = await startApp(settings, { logTo });
  const meter = new Meter(app.service.store);
  const totals = new Map<string, Counts>();
  for (let sent = 0; sent < INTERACTIONS; sent++) {
    name = undefined;
    await crowd.flatOut(1);
    const counts = await meter.takeWhenQuiet();
    for (const row of ['all', name ?? 'autocomplete']) {
      const total = totals.get(row) ?? { ...NOTHING };
      for (const field of Object.keys(NOTHING) as (keyof Counts)[]) total[field] += counts[field];
      totals.set(row, total);
    }
  }
  const rows = [...totals].sort(([, one], [, other]) => other.actions - one.actions);
  console.table(Object.fromEntries(rows.map(([row, total]) => [row, perAction(total)])));
  await app.stop();
  await standIn.close();
  await rm(folder, { recursive: true });
}

function perAction({ actions, ...sums }: Counts): object {
  const means = Object.entries(sums).map(([field, sum]) => [field, Number((sum / actions).toPrecision(2))]);
  return { actions, ...Object.fromEntries(means) };
}

/** Stands between a store and its users, and counts. */
class Meter {
  private counts = { ...NOTHING };
  private running = 0;

  constructor(store: Store) {
    const [get, transact] = [store.get.bind(store), store.transact.bind(store)];
    store.get = async (table, id) => {
      const value = await this.during(get(table, id));
      this.countRead(textOf(table, value));
      return value;
    };
    store.transact = (work, lane) => this.during(transact((transaction) => this.attempt(transaction, work), lane));
  }

  /** Work trails an answer, such as noting its message and updating its players' leaderboards. */
  async takeWhenQuiet(): Promise<Counts> {
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (this.running > 0);
    const taken = { ...this.counts, actions: 1 };
    this.counts = { ...NOTHING };
    return taken;
  }

  private during<R>(operation: Promise<R>): Promise<R> {
    this.running++;
    return operation.finally(() => this.running--);
  }

  private countRead(text: string): void {
    this.counts.reads++;
    this.counts.bytesRead += Buffer.byteLength(text);
  }

  private async attempt<R>(transaction: Transaction, work: (transaction: Transaction) => Promise<R>): Promise<R> {
    this.counts.transactions++;
    const before = new Map<string, string>();
    const after = new Map<string, () => string>();
    const result = await work({
      scrubAfterCommit() {},
      get: async (table, id) => {
        const [key, value] = [`${table.name}:${id}`, await transaction.get(table, id)];
        if (!before.has(key)) this.countRead(before.set(key, textOf(table, value)).get(key)!);
        return value;
      },
      set(table, id, value) {
        transaction.set(table, id, value);
        after.set(`${table.name}:${id}`, () => textOf(table, value));
      },
      delete(table, id) {
        transaction.delete(table, id);
        after.set(`${table.name}:${id}`, () => '');
      },
    });
    for (const [key, text] of after) {
      if (text() === before.get(key)) this.counts.unchanged++;
      this.counts.writes++;
      this.counts.bytesWritten += Buffer.byteLength(text());
    }
    return result;
  }
}

function textOf<T>(table: Table<T>, value: T | undefined): string {
  return value === undefined ? '' : encode(table, table.name, value);
}
