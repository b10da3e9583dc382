import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import {
  ACCEPT,
  army,
  ATTACK,
  AUTO,
  hasEnded,
  LAST,
  LOG,
  offers,
  ROLL,
  SAVE_TEAM,
  turnOn,
} from '../../scripts/buttons.js';
import { runRestore } from '../../src/cli/restore.js';
import { battleOn, recordOf } from '../support/facts.js';
import { streak, t, winsIn } from '../support/phrases.js';
import { press } from '../support/play.js';
import { startWorld } from '../support/world.js';

// The fixture is what release 1.0.0 stored and posted, and the outcomes are what that release went on to play.
// Neither may ever be remade or edited: a new format gets a folder of its own.

const fixture = (name) => fileURLToPath(new URL(`../fixtures/format-1/${name}`, import.meta.url));
const { serverId, members, commands, messages } = JSON.parse(readFileSync(fixture('posted.json'), 'utf8'));

test.each([
  [
    'database file',
    async (file) => {
      for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
      copyFileSync(fixture('tallgrass.sqlite'), file);
    },
  ],
  ['backup', (file) => runRestore({ databaseUrl: `sqlite://${file}`, file: fixture('tallgrass.backup'), force: true })],
])("format 1's %s opens, and its buttons play every live game on", async (_, install) => {
  const world = await startWorld({ expectTrouble: true });
  const guild = world.standIn.addGuild({ id: serverId });
  const [red, blue, green, gold] = Object.entries(members).map(([name, id]) =>
    guild.addMember({ name, id, manageServer: true }),
  );
  await world.stop();
  await install(world.databaseFile);
  world.skip(120);
  await world.restart();
  // The stand-in has never seen the old messages, so each is posted again with the buttons it had.
  const old = (name) => world.standIn.post(messages[name]);

  expect(await red.command('trainer')).toShow(t('trainer-best-floor', { floor: 1 }), streak(1));
  expect((await red.command('ladder')).text).toMatch(/Blue\*\* · 1105[^]*Red\*\* · 895/);
  expect(await red.command('ladder', { game: 'tower' })).toShow(t('ladder-tower-score', { floor: 1, battles: 4 }));
  expect(await red.command('settings show')).toShow(t('settings-seconds', { seconds: 600 }));
  expect(await press(old('finished'), [red, LOG], [red, LAST])).toShow(winsIn('Blue', 13));

  const battle = old('battle');
  expect(await battleOn(world, await press(battle, [red, ATTACK]))).toMatchObject({ choosing: ['Blue'] });
  expect(await press(battle, [blue, AUTO], [red, AUTO])).toShow(winsIn('Red', 8));
  expect(await recordOf(world, red)).toEqual([1, 1, 0]);
  expect(await battleOn(world, await press(old('tower'), [green, AUTO]))).toMatchObject({
    winner: 'Green',
    turns: 18,
    lives: 2,
  });
  expect(turnOn(await press(old('practice'), [gold, ATTACK]))).toBe(3);
  expect(turnOn(await press(old('puzzle'), [blue, ATTACK]))).toBe(3);
  expect(await press(old('editor'), [blue, SAVE_TEAM])).toShow(t('team-saved'), 'Pinsir', 'Onix');
  expect(hasEnded(await press(old('draft'), [gold, army(1)], [green, army(1)]))).toBe(true);
  expect(offers(await press(old('challenge'), [green, ACCEPT]), army(1))).toBe(true);
  let risk = old('risk');
  while (offers(risk, ROLL)) risk = await press(risk, [blue, ROLL]);
  expect(risk).toShow(3, t('risk-survivors', { army: '1 × Siege Machine' }), '1 × Archer', '4 × Knight', '1 × Footman');
  // The only trouble is that the first copy of each message cannot be redrawn.
  expect(world.standIn.refusals.filter(({ code }) => code !== 10008)).toEqual([]);
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

test('every released command, option and choice is still there, and none has become required', async () => {
  const { standIn } = await startWorld();
  const paths = (parts, prefix = '') =>
    parts.flatMap(({ name, type, value, required, options = [], choices = [] }) => {
      const path = `${prefix}/${value ?? name}${prefix && type ? `(${type})` : ''}`;
      return [`${path}${required ? '*' : ''}`, ...paths([...options, ...choices], path)];
    });
  const [now, released] = [paths(standIn.commands()), paths(commands)];
  // An option that was required may have become optional.
  expect(released.filter((path) => !now.includes(path) && !now.includes(path.replace(/\*$/, '')))).toEqual([]);
});
