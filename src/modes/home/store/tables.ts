import { z } from 'zod';
import type { Table } from '../../../store/store.js';
import { homeRecord, type HomeRecord } from '../model/home.js';

export const MOST_PINGING_SERVERS = 100;

/** By server id. */
export const homes: Table<HomeRecord> = { name: 'home', version: 1, schema: homeRecord };

/** By user id: every server whose home may ping them, oldest first, so that erasure needs no scan. */
export const pingIndexes: Table<string[]> = {
  name: 'home-index',
  version: 1,
  schema: z.array(z.string()).max(MOST_PINGING_SERVERS),
};
