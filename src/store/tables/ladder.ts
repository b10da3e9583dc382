import { z } from 'zod';
import { count } from '../../model/fields.js';
import { standing, type Standing } from '../../model/standing.js';
import type { Table } from '../store.js';

/** By `<server id>:<user id>`. Version 2 only adds optional fields. */
export const standings: Table<Standing> = {
  name: 'standing',
  version: 2,
  schema: standing,
  migrations: { 1: (value) => value },
};

/** The servers whose boards have yet to catch up with a member's scores. By user id. */
export const boardUpdateMarks: Table<string[]> = { name: 'relist', version: 1, schema: z.array(z.string()) };

/** How often each rated ladder, and each of its kept seasons, has been reset. */
export type Resets = Record<string, number>;

/** By server id. */
export const ladderResets: Table<Resets> = { name: 'resets', version: 1, schema: z.record(z.string(), count) };
