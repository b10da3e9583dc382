import { CALL_OFF, JOIN, LEAVE, PLAY, RANDOM_LINE, SEAL } from '../../../scripts/buttons.js';
import { announcementOf, delivered } from './helpers.js';
import { type Party, playOut } from '../../tour/party.js';

export async function tour(party: Party) {
  const { world, tourist, one, two } = party;
  const role = world.guild.addRole({ name: 'Кубок' });
  async function open(options: object) {
    await tourist.run(one, 'tournament create', { name: 'Ю'.repeat(50), ...options });
    const announcement = await announcementOf(world);
    for (const member of [one, two]) await tourist.press(member, announcement, JOIN);
    await tourist.run(one, 'tournament start');
    return announcementOf(world);
  }
  await tourist.run(one, 'tournament history');

  const final = await open({ format: 'knockout', 'prize-role': role, 'round-minutes': 60 });
  for (const member of [one, two]) await tourist.press(member, final, PLAY);
  await delivered(world);
  await playOut(party, [one, two], await tourist.press(one, final, PLAY));

  const swiss = await open({ format: 'swiss', teams: 'ranked', computers: 61, 'starts-in': 60, weekly: true });
  await tourist.visit(one, 'tournament status', {}, /^(check-in|withdraw)/);
  world.skip(15 * 60);
  await tourist.press(two, swiss, LEAVE, LEAVE);
  await tourist.run(one, 'tournament disqualify', { member: one });
  await tourist.run(one, 'tournament cancel');

  const sealed = await open({ format: 'knockout', 'round-minutes': 1440 });
  for (const member of [two, one]) {
    await tourist.press(member, sealed, PLAY, RANDOM_LINE, SEAL);
    await tourist.press(member, sealed, PLAY);
  }
  await delivered(world);

  await open({ format: 'knockout', computers: 62, 'round-minutes': 2880 });
  await tourist.visit(one, 'tournament status', {}, /^(check-in|withdraw)/);
  await tourist.press(one, await tourist.run(one, 'tournament cancel'), CALL_OFF);
  await tourist.run(one, 'tournament history');
  await delivered(world);
}
