import { editTrainer } from '../../../src/game/players/trainers.js';
import { type Party } from '../../tour/party.js';

export async function tour({ world, tourist, one, two }: Party) {
  await tourist.visit(one, 'album', { member: two });
  // So that the first floor is won whatever the seeds are.
  await world.app.service.run(async (action) => {
    const trainer = await editTrainer(action, one.id);
    for (const name of trainer.team) trainer.pokemon[`${name}#1`] = [50, 0];
  });
  const won = await tourist.run(one, 'tower climb');
  await tourist.press(one, won, /^catch:/, /^catch-one:/, /^album:/);
}
