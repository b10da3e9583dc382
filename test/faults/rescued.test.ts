import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTO, turnOn } from '../../scripts/buttons.js';
import { runBackup } from '../../src/cli/backup.js';
import { runRestore } from '../../src/cli/restore.js';
import { run } from '../game/helpers.js';
import { press, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { sideDoor } from './helpers.js';

test.each([
  { lost: 'nothing', listed: ['Red', 'Blue'], rebuilds: false },
  { lost: 'game:%', listed: ['Red', 'Blue'], rebuilds: false },
  { lost: 'shelf:%', listed: ['Red', 'Blue'], rebuilds: false },
  { lost: 'trainer:%', listed: ['Red', 'Blue'], rebuilds: false },
  { lost: 'ranking:%', listed: ['Red', 'Blue'], rebuilds: true },
  { lost: 'standing:%:BLUE', listed: ['Red'], rebuilds: true },
])('after a rescue that lost $lost, the ladder is true and play goes on', async ({ lost, listed, rebuilds }) => {
  const world = await startWorld();
  const { red, blue } = world;
  await press(await startBattle(world, red, blue, { ranked: true }), [red, AUTO], [blue, AUTO]);
  await red.command('practice');
  await world.settled();
  await world.stop();
  await sideDoor(world.databaseFile).query('DELETE FROM keyv WHERE key LIKE ?', lost.replace('BLUE', blue.id));

  const [file, databaseUrl] = [join(world.folder, 'rescued.backup'), `sqlite://${join(world.folder, 'new.sqlite')}`];
  await runBackup({ databaseUrl: `sqlite://${world.databaseFile}`, file, rescue: true });
  expect((await runRestore({ databaseUrl, file })).includes('Rebuilt')).toBe(rebuilds);
  await world.restart({ databaseUrl });

  const { text } = await world.green.command('ladder');
  expect([...text.matchAll(/`#\d` \*\*(.*?)\*\*/g)].map(([, name]) => name).sort()).toEqual(listed.toSorted());
  expect(turnOn(await run(red, 'practice'))).toBe(1);
  expect(turnOn(await startBattle(world, red, blue, { ranked: true }))).toBe(1);
});
