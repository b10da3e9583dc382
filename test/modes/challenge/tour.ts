import { ACCEPT, CANCEL, CONCEDE, DECLINE, EVEN_MATCH, FORFEIT } from '../../../scripts/buttons.js';
import { type Party, playOut } from '../../tour/party.js';

export async function tour(party: Party) {
  const { tourist, one, two } = party;
  const challenge = (options = {}) => tourist.run(one, 'challenge', { opponent: two, ...options });
  await tourist.press(one, await tourist.run(two, 'challenge', { opponent: one }), DECLINE);
  await tourist.runOn(one, 'Challenge', two);
  await tourist.press(one, await challenge({ play: 'instant' }), CANCEL);
  await tourist.press(two, await challenge({ ranked: true }), ACCEPT, FORFEIT, CONCEDE);
  await playOut(party, [one, two], await tourist.press(two, await tourist.run(one, 'challenge'), EVEN_MATCH));
  for (const options of [{ mode: 'rotate' }, { criterion: 'defence' }, { ranked: true }]) {
    const ended = await playOut(party, [one, two], await tourist.press(two, await challenge(options), ACCEPT));
    if (options.ranked) await tourist.explore(one, ended, /^(move|answer:\w+:(accept|even))/);
  }
}
