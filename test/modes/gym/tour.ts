import { menusOf } from '../../../src/playground/stand-in/stand-in.js';
import { gymTable } from '../../../src/modes/gym/store/tables.js';
import type { Party } from '../../tour/party.js';

const FIGHT = /^gym-pick:fight/;

export async function tour({ world, tourist, one, two }: Party) {
  const board = await tourist.run(one, 'gym');
  // So that the first challenger wins whatever the seeds are.
  await world.app.service.run(async ({ transaction }) => {
    const gyms = await transaction.get(gymTable, world.guild.id);
    gyms.set.team = gyms.rotate.team = ['Magikarp'];
    transaction.set(gymTable, world.guild.id, gyms);
  });
  const result = await tourist.press(one, board, /^gym:set/, FIGHT);
  await tourist.press(one, result, /^gyms/, /^gym:set/, /^gym-order:tap/, /^gym-order:save/);

  const picker = await tourist.press(one, board, /^gym:rotate/, /^gym-pick:order/, /^gym-pick:order/, /^gym-pick:show/);
  const short = await tourist.choose(one, picker, menusOf(picker).at(-1));
  await tourist.press(one, await tourist.choose(one, short), /^gym-pick:random/);
  await tourist.press(two, board, /^gym:set/, FIGHT);
  await tourist.visit(two, 'ladder', { game: 'gyms' });
}
