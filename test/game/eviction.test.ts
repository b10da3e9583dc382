import { expect, test } from 'vitest';
import { newRating } from '../../src/game/ladders/ratings.js';
import { joinServer, openStanding, publish } from '../../src/game/ladders/standings.js';
import { editTrainer } from '../../src/game/players/trainers.js';
import { standings } from '../../src/store/tables/ladder.js';
import { startWorld } from '../support/world.js';

const HUNDRED = Array.from({ length: 100 }, (_, index) => String(index + 1));

test.each([
  { rule: 'the one played in longest ago', unrated: [], replayed: ['1', '2'], evicted: '3' },
  { rule: 'an unrated one before any rating', unrated: ['40', '70'], replayed: [], evicted: '40' },
  { rule: 'the unrated one played in longest ago', unrated: ['40', '70'], replayed: ['40'], evicted: '70' },
])('a 101st server takes the place of $rule', async ({ unrated, replayed, evicted }) => {
  const world = await startWorld();
  const { service } = world.app;
  const member = { id: world.red.id, name: 'Red' };
  await service.run(async (action) => {
    for (const serverId of HUNDRED) {
      const standing = await openStanding(action, serverId, member);
      await publish(
        action,
        serverId,
        member.id,
        unrated.includes(serverId) ? standing : { ...standing, risk: newRating() },
      );
    }
  });
  for (const serverId of [...replayed, '101']) {
    await service.run(async (action) => joinServer(action, serverId, member, await editTrainer(action, member.id)));
  }
  const kept = [];
  for await (const id of service.store.ids(standings)) kept.push(id.split(':')[0]);
  expect([...HUNDRED, '101'].filter((serverId) => !kept.includes(serverId))).toEqual([evicted]);
});
