import { albums } from '../../../src/modes/album/store/tables.js';
import { playOut } from '../../game/helpers.js';
import type { Party } from '../../tour/party.js';
import { CATCH, CATCH_ONE } from './helpers.js';

export async function tour({ world, tourist, one, two }: Party) {
  const album = await tourist.run(one, 'album', { member: two });
  // Earlier stops may have used the day's catches.
  await world.app.service.run(async ({ transaction }) => transaction.delete(albums, one.id));
  const lesson = await tourist.pressOld(one, album, 'lesson:attack');
  await tourist.press(one, await playOut(one, lesson), CATCH, CATCH_ONE, /^album:/);
}
