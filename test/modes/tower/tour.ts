import { CLIMB, offers, RESTART_RUN } from '../../../scripts/buttons.js';
import { TOP_FLOOR } from '../../../src/engine/tower.js';
import { towerRuns } from '../../../src/modes/tower/store/tables.js';
import { type Party, PLAYS, playOut } from '../../tour/party.js';

export async function tour(party: Party) {
  const { tourist, one } = party;
  await tourist.run(one, 'tower start', { enemies: 2 });
  let battle = await playOut(party, [one], await tourist.run(one, 'tower climb', { play: 'turns' }));
  await tourist.run(one, 'tower progress');
  await tourist.visit(one, 'tower start', { enemies: 1 }, PLAYS);
  battle = await tourist.press(one, await tourist.run(one, 'tower progress'), CLIMB);
  while (offers(battle, CLIMB)) battle = await tourist.press(one, battle, CLIMB);
  await tourist.run(one, 'tower start');
  await tourist.press(one, await tourist.run(one, 'tower start'), RESTART_RUN);
  await tourist.visit(one, 'tower quit', {}, PLAYS);
  await summit(party);
}

/** The climb is skipped: the run is put on the top floor, against the weakest of enemies. */
async function summit({ world, tourist, one }: Party) {
  await tourist.run(one, 'tower start');
  await world.app.service.store.transact(async (transaction) => {
    const run = await transaction.get(towerRuns, one.id);
    for (const enemy of run.tower.enemies) {
      const [{ species }] = enemy.team;
      Object.assign(enemy, {
        lives: 1,
        team: [{ species: { ...species, hp: 1, attack: 1 }, level: 1, experience: 0 }],
      });
    }
    transaction.set(towerRuns, one.id, { ...run, floor: TOP_FLOOR });
  });
  let battle = await tourist.run(one, 'tower climb');
  while (offers(battle, CLIMB)) battle = await tourist.press(one, battle, CLIMB);
  await tourist.run(one, 'tower progress');
}
