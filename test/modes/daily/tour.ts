import { solveDaily } from '../../game/helpers.js';
import { type Party, playOut } from '../../tour/party.js';

export async function tour(party: Party) {
  const { world, tourist, one } = party;
  await tourist.explore(one, await playOut(party, [one], await tourist.run(one, 'daily')), /^move/);
  await tourist.explore(one, await solveDaily(world, one), /^move/);
  await tourist.visit(one, 'daily');
  const earlier = await playOut(party, [one], await tourist.run(one, 'daily', { date: '2026-03-01' }));
  await tourist.pressOld(one, await tourist.press(one, earlier, /^puzzle-of/), 'puzzle');
}
