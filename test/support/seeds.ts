import { createHash } from 'node:crypto';

/** Stands in for the bot's secret seeds, with the same ones in every run. */
export function repeatableSeeds() {
  let drawn = 0;
  return () => createHash('sha256').update(String(drawn++)).digest('hex');
}
