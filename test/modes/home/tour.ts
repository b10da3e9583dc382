import type { Party } from '../../tour/party.js';
import { PING_ME, postsFor, sent } from './helpers.js';

export async function tour({ world, tourist, one, two }: Party) {
  await tourist.run(one, 'settings timezone', { zone: 'UTC' });
  await tourist.run(one, 'settings home', { hour: 9 });
  await sent(world);
  const post = postsFor(two).at(-1);
  for (const button of [/^puzzle-open$/, /^expedition-open$/, /^duel-new$/, PING_ME, PING_ME])
    await tourist.press(two, post, button);
  await tourist.run(one, 'settings show');
  await tourist.run(one, 'settings home', { off: true });
}
