import { CANCEL, DUEL_AGAIN, offers, PICK, RANDOM_LINE, SEAL, SEND_AS_DUEL } from '../../../scripts/buttons.js';
import { becomes } from '../../support/facts.js';
import type { Party } from '../../tour/party.js';

const FIRST_NAME = /:tap:0$/;

export async function tour({ world, tourist, one, two }: Party) {
  const picker = await tourist.run(one, 'challenge', { opponent: two, play: 'sealed', ranked: true });
  const card = await tourist.press(one, picker, FIRST_NAME, RANDOM_LINE, SEAL);
  await tourist.run(two, 'battle resume');
  const result = await tourist.press(two, card, PICK, RANDOM_LINE, SEAL);
  await tourist.explore(one, result, /^(duel|retry)/);
  const rematch = await tourist.press(one, result, DUEL_AGAIN, RANDOM_LINE, SEAL);
  await tourist.press(two, rematch, PICK, RANDOM_LINE, SEAL);

  await tourist.pressOld(one, picker, 'duel-new');
  const unanswered = await tourist.run(one, 'challenge');
  await world.passTime(15 * 60);
  const expired = await becomes(world, unanswered, (message) => offers(message, SEND_AS_DUEL));
  await tourist.press(one, expired, SEND_AS_DUEL, RANDOM_LINE, SEAL, CANCEL);

  const lesson = await tourist.pressOld(one, picker, 'duel-lesson:tap:');
  for (const taps of ['13568', '24789']) await tourist.pressOld(one, lesson, `duel-lesson:seal:${taps}`);
}
