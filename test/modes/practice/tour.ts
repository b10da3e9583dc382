import { CONCEDE, FORFEIT, NEXT, offers, REMATCH, REPLAY, RETRY } from '../../../scripts/buttons.js';
import { type Party, PLAYS, playOut } from '../../tour/party.js';

const INSTEAD = /^\w+-instead:/;

export async function tour(party: Party) {
  const { tourist, one, two } = party;
  await tourist.visit(one, 'battle resume', {}, PLAYS);
  const ended = await playOut(party, [two], await tourist.run(two, 'practice', { difficulty: 'easy', rival: one }));
  await tourist.run(two, 'practice');
  await tourist.press(two, ended, REMATCH, INSTEAD);
  await tourist.press(two, await tourist.run(two, 'practice', { difficulty: 'easy', teams: 'dealt' }), INSTEAD);
  const replay = await tourist.press(two, ended, REPLAY);
  await tourist.press(two, replay, RETRY);
  await tourist.press(two, replay, NEXT, NEXT, RETRY, INSTEAD);
  await tourist.run(two, 'tower climb', { play: 'turns' });
  await tourist.visit(two, 'battle resume', {}, /^move/);
  for (const teams of [{}, { teams: 'dealt' }]) {
    const offer = await tourist.run(one, 'challenge', { opponent: party.world.standIn.bot, ...teams });
    let battle = await tourist.press(one, offer, /easy/);
    if (offers(battle, INSTEAD)) battle = await tourist.press(one, battle, INSTEAD);
    await tourist.press(one, battle, FORFEIT, CONCEDE);
  }
}
