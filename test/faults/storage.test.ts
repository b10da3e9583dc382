import { expect, test } from 'vitest';
import { ATTACK, AUTO, ERASE, hasEnded, turnOn } from '../../scripts/buttons.js';
import type { Answer } from '../../src/playground/stand-in/stand-in.js';
import { gameIdOf, trainerOf } from '../game/helpers.js';
import { gift, t } from '../support/phrases.js';
import { pickTeam, press, startBattle, storedRows } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';
import { PATIENCE, sideDoor } from './helpers.js';

const options = { expectTrouble: true, standIn: { deadlineMs: PATIENCE.timeout } };

/** The log lines that carry the reference which a player was shown. */
function linesFor(world: World, { text }: Answer) {
  const reference = /`([\da-f]{8})`/.exec(text)![1]!;
  return world.logs.filter((line) => JSON.stringify(line).includes(reference));
}

test.each([
  { kind: 'cut short', text: '{"value":{"version":1,"da', says: 'failure-damaged', type: 'DamagedValueError' },
  {
    kind: 'of the wrong shape',
    text: '{"value":{"version":1,"data":{}}}',
    says: 'failure-damaged',
    type: 'DamagedValueError',
  },
  {
    kind: 'from a newer format',
    text: '{"value":{"version":99,"data":{}}}',
    says: 'failure-newer',
    type: 'NewerFormatError',
  },
])('a trainer $kind is reported under a reference, and left as it is', async ({ text, says, type }) => {
  const world = await startWorld(options);
  const { red, blue } = world;
  const door = sideDoor(world.databaseFile);
  const key = `trainer:${red.id}`;
  await door.write(key, text);

  for (const act of [() => pickTeam(red, 'Onix'), () => red.command('practice'), () => red.command('risk')]) {
    const answer = await act();
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining(t(says)) });
    expect(linesFor(world, answer)).toMatchObject([
      { level: 'error', err: { type, message: expect.stringContaining(key) } },
    ]);
  }
  expect(await storedRows(world)).toEqual([{ key, value: text }]);
  expect(turnOn((await blue.command('practice')).message)).toBe(1);
});

test('a damaged game is reported and kept, and holds nobody up', async () => {
  const world = await startWorld(options);
  const { red, blue } = world;
  const battle = await startBattle(world, red, blue);
  await world.settled();
  const door = sideDoor(world.databaseFile);
  const key = `game:${gameIdOf(battle)}`;
  await door.write(key, 'scribble');

  expect(await red.click(battle, ATTACK)).toShow(t('failure-damaged'));
  await world.restart();
  const next = await startBattle(world, blue, red, { play: 'instant' });
  expect(hasEnded(next)).toBe(true);
  expect(await door.read(key)).toBe('scribble');
  expect(JSON.stringify(world.logs.filter(({ msg }) => String(msg).includes('stepped over')))).toContain(key);
});

test('a damaged trainer or server setting does not trap anyone else', async () => {
  const world = await startWorld(options);
  const { red, blue } = world;
  await startBattle(world, red, blue, { ranked: true });
  await world.settled();
  const door = sideDoor(world.databaseFile);
  const keys = [`trainer:${blue.id}`, `server:${world.guild.id}`];
  for (const key of keys) await door.write(key, 'scribble');
  world.skip(3600);

  expect(turnOn((await red.command('practice')).message)).toBe(1);
  // Only the practice is left: the battle that both abandoned has ended, void.
  expect((await trainerOf(world, red)).liveBattles).toHaveLength(1);
  expect(await red.command('ladder')).toShow(t('ladder-empty'));
  expect(await red.command('settings turn-time', { seconds: 60 })).toShow(t('failure-damaged'));
  for (const key of keys) {
    expect(await door.read(key)).toBe('scribble');
    expect(JSON.stringify(world.logs)).toContain(key);
  }
});

test('a damaged ladder or game index stops no game from ending, and nobody from being erased', async () => {
  const world = await startWorld(options);
  const { red, blue } = world;
  const play = async () => press(await startBattle(world, red, blue, { ranked: true }), [red, AUTO], [blue, AUTO]);
  await play();
  await world.settled();
  const door = sideDoor(world.databaseFile);
  const [page] = await door.query("SELECT key FROM keyv WHERE key LIKE '%:pokemon%'");
  await door.write(page.key, 'scribble');
  expect(hasEnded(await play())).toBe(true);

  await red.command('challenge', { opponent: blue });
  await world.settled();
  for (const table of ['shelf', 'trainer']) await door.write(`${table}:${blue.id}`, 'scribble');
  for (const member of [red, blue]) {
    const done = await member.click((await member.command('privacy delete')).message!, ERASE);
    expect(done).toShow(t('privacy-erasing'));
  }
  expect(await door.query("SELECT key FROM keyv WHERE key LIKE 'trainer:%' OR key LIKE 'shelf:%'")).toEqual([]);
  expect(await door.read(page.key)).toBe('scribble');
});

test('someone whose trainer is damaged is still erased from the servers that can be traced', async () => {
  const world = await startWorld(options);
  const { red, standIn } = world;
  await red.command('tower start');
  await standIn.addGuild().addMember({ name: 'Red', id: red.id }).command('risk');
  await world.settled();
  const door = sideDoor(world.databaseFile);
  await door.write(`trainer:${red.id}`, 'scribble');

  await red.click((await red.command('privacy delete')).message!, ERASE);
  expect(JSON.stringify(await storedRows(world))).not.toContain(red.id);
});

test('a damaged mark for the ladders does not keep an erased id', async () => {
  const world = await startWorld(options);
  const { red } = world;
  await red.command('tower start');
  await world.settled();
  const door = sideDoor(world.databaseFile);
  await door.write(`tallgrass:relist:${red.id}`, 'scribble');

  await red.click((await red.command('privacy delete')).message!, ERASE);
  expect(JSON.stringify(await storedRows(world))).not.toContain(red.id);
});

test('a game from a newer format is refused and untouched, even at its deadline', async () => {
  const world = await startWorld(options);
  const { red } = world;
  const battle = (await red.command('practice')).message!;
  await world.stop();
  const door = sideDoor(world.databaseFile);
  const key = `game:${gameIdOf(battle)}`;
  await door.write(key, (await door.read(key)).replace(/"version":\d+/, '"version":99'));
  const rows = await storedRows(world);
  world.skip(3600);

  await world.restart();
  for (const answer of [await red.click(battle, ATTACK), await red.command('practice')])
    expect(answer).toShow(t('failure-newer'));
  await world.stop();
  expect(await storedRows(world)).toEqual(rows);
});

test.each([
  { trouble: 'locked', begin: 'BEGIN IMMEDIATE', end: 'ROLLBACK' },
  { trouble: 'unreadable', begin: 'ALTER TABLE keyv RENAME TO aside', end: 'ALTER TABLE aside RENAME TO keyv' },
])('a $trouble database does not make anyone a new player', async ({ begin, end }) => {
  const world = await startWorld(options);
  const { red } = world;
  await pickTeam(red, 'Onix');
  const door = sideDoor(world.databaseFile);
  await door.query(begin);
  const refused = await red.command('practice');
  await world.settled();
  await door.query(end);

  expect(red.messages().at(-1)).toMatchObject({
    visibleTo: red.id,
    content: expect.stringContaining(t('failure-store')),
  });
  expect(turnOn(refused.message)).toBeUndefined();
  expect(await trainerOf(world, red)).toMatchObject({ team: ['Onix'] });
  const { text } = await red.command('practice');
  expect(text).toContain('**Onix**');
  expect(text).not.toShow(gift('Red'));
});
