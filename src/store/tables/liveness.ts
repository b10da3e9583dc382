import { lastAlive, type LastAlive } from '../../model/deadline.js';
import type { Table } from '../store.js';

/** By shard number, so that a shard's record follows it to whichever process serves it next. */
export const lastAliveRecords: Table<LastAlive> = { name: 'alive', version: 1, schema: lastAlive };
