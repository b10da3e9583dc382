import { z } from 'zod';
import type { Store, Table } from '../store.js';

/**
 * Marks whatever may have a deadline, so that a restart finds those without reading every record. By game id, or by
 * `<mode>:<id>` for a mode's own deadline.
 */
export const timers: Table<{ serverId?: string; shard?: number }> = {
  name: 'timed',
  version: 1,
  schema: z.object({ serverId: z.string().optional(), shard: z.int().optional() }),
};

/** Format 2 kept tournaments' timers in a table of their own, by `tournament:<server id>`. */
export async function migrateTimers(store: Store): Promise<void> {
  const former = { ...timers, name: 'clock' };
  for await (const id of store.ids(former)) {
    await store.transact(async (transaction) => {
      transaction.set(timers, id, { serverId: id.split(':')[1] });
      transaction.delete(former, id);
    });
  }
}
