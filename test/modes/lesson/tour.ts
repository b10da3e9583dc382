import { LESSONS } from '../../../src/modes/lesson/model/purpose.js';
import { type Party, playOut } from '../../tour/party.js';

export async function tour(party: Party) {
  const { tourist, one } = party;
  const first = await playOut(party, [one], await tourist.run(one, 'learn'));
  await tourist.explore(one, first, /^move/);
  for (const lesson of LESSONS)
    await playOut(party, [one], (await one.click(first, { customId: `lesson:${lesson}` })).message);
}
