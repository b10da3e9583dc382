import { type OutboxQueue, outboxQueue } from '../../model/outbox.js';
import type { Table } from '../store.js';

/** By `<topic>:<id of the record that is sending>`. A queue is deleted with its last item. */
export const outboxQueues: Table<OutboxQueue> = { name: 'outbox', version: 1, schema: outboxQueue };
