import { z } from 'zod';
import type { Table } from '../store.js';

/** The storage format of the newest release that has run on it. The first to write this row had format 3. */
const format = z.int().default(3);

const installation = z.discriminatedUnion('began', [
  z.object({ began: z.literal('empty'), at: z.number(), format }),
  z.object({ began: z.literal('in-earlier-release'), format }),
]);

export const INSTALLATION_ID = 'this';

/** One row, written by a bot's first start, so that a database that nobody has played on differs from a lost one. */
export const installations: Table<z.infer<typeof installation>> = {
  name: 'installation',
  version: 1,
  schema: installation,
};
