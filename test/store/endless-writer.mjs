// Eight lanes each advance two counters and move a marker, in one transaction, and print what was acknowledged.
import { writeSync } from 'node:fs';
import { z } from 'zod';
import { openStore } from '../../dist/src/store/open.js';

const counters = { name: 'counter', version: 1, schema: z.number() };
const notes = { name: 'note', version: 1, schema: z.object({ text: z.string() }) };
const store = await openStore(process.argv[2], { exclusive: true });

async function write(lane) {
  for (;;) {
    const reached = await store.transact(async (transaction) => {
      const count = (await transaction.get(counters, `${lane}:left`)) ?? 0;
      transaction.set(counters, `${lane}:left`, count + 1);
      transaction.delete(notes, `${lane}:${count}`);
      transaction.set(notes, `${lane}:${count + 1}`, { text: 'x'.repeat(5000) });
      transaction.set(counters, `${lane}:right`, count + 1);
      return count + 1;
    });
    writeSync(1, `${lane} ${reached}\n`);
  }
}

await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(write));
