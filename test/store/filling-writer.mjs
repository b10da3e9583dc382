// Writes pairs of values, four transactions at a time, until the disk refuses; prints each outcome.
import { z } from 'zod';
import { openStore } from '../../dist/src/store/open.js';

const notes = { name: 'note', version: 1, schema: z.object({ text: z.string() }) };
const store = await openStore(process.argv[2]);

async function write(lane) {
  for (let count = 0; count < 100; count++) {
    const id = `${lane}-${count}`;
    try {
      await store.transact(async (transaction) => {
        for (const half of ['a', 'b']) transaction.set(notes, `${id}${half}`, { text: 'x'.repeat(10_000) });
      });
      console.log(JSON.stringify({ id }));
    } catch (error) {
      console.log(JSON.stringify({ id, error: `${error.name}: ${error.message}` }));
      return;
    }
  }
}

await Promise.all([0, 1, 2, 3].map(write));
await store.close();
