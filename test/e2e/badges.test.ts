import { expect, test } from 'vitest';
import { ATTACK, DETAILS, LOG, NEXT, REPLAY, REVIEW } from '../../scripts/buttons.js';
import { translator } from '../../src/i18n/translator.js';
import { BADGES, ROWS } from '../../src/model/collection/badges.js';
import { collectionOf } from '../../src/model/collection/collection.js';
import { textOf } from '../../src/playground/stand-in/stand-in.js';
import { editTrainer } from '../../src/game/players/trainers.js';
import { erase, playOut, run, tap, trainerOf } from '../game/helpers.js';
import { gameBehind } from '../support/facts.js';
import { expectRefusal, forfeit, labels, pickTeam, smallPack, startBattle, storedRows } from '../support/play.js';
import { startWorld } from '../support/world.js';

const t = translator('en');
const MAKE_SHINY = /^shiny:/;
const CONFIRM = /^shiny-make:/;
const SHINY_CINDER = t('shiny-name', { name: 'Cinder' });

/** Red's three Cinders are faster than Blue's three Pebbles, and fell each with one blow. */
async function unevenWorld(settings = {}) {
  const world = await startWorld({ settings: { ...smallPack(), ...settings } });
  await pickTeam(world.red, 'Cinder', 'Cinder', 'Cinder');
  await pickTeam(world.blue, 'Pebble', 'Pebble', 'Pebble');
  return world;
}

async function playInstantly(world) {
  return startBattle(world, world.red, world.blue, { mode: 'set', play: 'instant' });
}

function giveShinies(world, { id }, count) {
  return world.app.service.run(async (action) => {
    collectionOf(await editTrainer(action, id)).unspent = count;
  });
}

async function askAbout(member, name) {
  const menu = await tap(member, await run(member, 'badges'), MAKE_SHINY);
  return (await member.select(menu, name)).message;
}

test('badges are announced once, in one line, and shown in the case and on /trainer', async () => {
  const world = await unevenWorld();
  const { red, blue } = world;
  const names = ['first-win', 'flawless', 'specialist'].map((badge) => t(`badge-${badge}`));
  const announcements = (message) =>
    textOf(message)
      .split('\n')
      .filter((line) => names.some((name) => line.includes(name)));

  const [line, ...others] = announcements(await playInstantly(world));
  expect([names.every((name) => line.includes(name)), line.includes('Red'), others]).toEqual([true, true, []]);
  expect(announcements(await playInstantly(world))).toEqual([]);

  expect(textOf(await run(blue, 'trainer', { member: red }))).toContain(
    t('badges-count', { earned: 3, all: BADGES.length }),
  );
  const shown = await run(blue, 'badges', { member: red });
  for (const name of names) expect(textOf(shown)).toContain(name);
  expect(labels(shown)).not.toContain('Make shiny');
  expect(textOf(await run(blue, 'badges'))).toContain(t('badges-none'));

  let page = shown;
  let text = '';
  for (const row of ROWS) {
    page = await tap(blue, page, new RegExp(`^badges:\\d+:${row}:`));
    expect(page.visibleTo).toBeDefined();
    text += textOf(page);
  }
  for (const badge of BADGES) expect(text).toContain(t(`badge-${badge}-how`));
  expect(text).toContain(`${t('badge-all-rounder-how')} · **1/3**`);
});

test('a forfeit earns nothing, and nor does winning a retry', async () => {
  const world = await unevenWorld();
  const { red, blue } = world;
  const begun = await tap(blue, await tap(red, await startBattle(world, red, blue), ATTACK), ATTACK);
  const over = await forfeit(world, blue, begun);
  const retried = await playOut(red, await tap(red, over, /^review:/, /^retry:/));
  expect(textOf(retried)).toContain('**Red** wins');
  expect(textOf(await run(red, 'badges'))).toContain(t('badges-none'));
});

test('a shiny is chosen after a preview, once, and shows from the next battle on', async () => {
  const world = await unevenWorld({ pictures: true });
  const { red, blue } = world;
  const own = await run(red, 'badges');
  expect(labels(own)).toContain('Make shiny');
  await expectRefusal(world, () => red.click(own, MAKE_SHINY), 'no-shiny');
  await giveShinies(world, red, 2);
  await expectRefusal(world, () => blue.click(own, MAKE_SHINY), 'not-your-case');

  const [question, onAnotherDevice] = [await askAbout(red, 'Cinder'), await askAbout(red, 'Cinder')];
  expect((await trainerOf(world, red)).collection.shinies).toEqual([]);
  await tap(red, question, CONFIRM);
  await expectRefusal(world, () => red.click(onAnotherDevice, CONFIRM), 'already-shiny');
  expect((await trainerOf(world, red)).collection).toMatchObject({ shinies: ['Cinder'], unspent: 1 });

  expect(textOf(await run(red, 'pick-team', { pokemon1: 'Cinder', ranked: true }))).toContain(SHINY_CINDER);

  await pickTeam(blue, 'Cinder');
  const battle = await startBattle(world, red, blue);
  await world.restart();
  const resumed = await run(red, 'battle resume');
  const trainer = await run(red, 'trainer');
  expect(textOf(trainer)).toContain(SHINY_CINDER);
  for (const message of [battle, resumed, trainer]) {
    expect(message.attachments[0].description).toContain('shiny Cinder');
  }
  expect(battle.attachments[0].description).toContain('Blue: Cinder');
  expect(textOf(await run(blue, 'trainer'))).not.toContain(SHINY_CINDER);
});

test('a shiny is marked wherever a battle or a saved team is told, and a foe of its species is not', async () => {
  const world = await unevenWorld();
  const { red, blue } = world;
  await pickTeam(blue, 'Cinder');
  await world.app.service.run(async (action) => {
    collectionOf(await editTrainer(action, red.id)).shinies = ['Cinder'];
  });
  const over = await playInstantly(world);
  const log = await tap(red, over, LOG);
  const screens = [
    over,
    log,
    await tap(red, over, REPLAY, NEXT),
    await tap(red, over, REVIEW),
    await tap(blue, over, REVIEW),
    await tap(red, over, DETAILS),
    await tap(blue, await tap(red, await startBattle(world, red, blue), ATTACK), ATTACK),
  ];
  for (const text of screens.map((screen) => textOf(screen).replaceAll('*', ''))) {
    expect(text).toContain(SHINY_CINDER);
    expect(text).not.toMatch(/🔴 Cinder(?!✨)|🔵 Cinder✨/);
  }
  expect(textOf(log)).toMatch(/🔴 \*\*Cinder✨\*\*.* Cinder[^✨]/);
  expect(textOf(log)).toMatch(/🔵 \*\*Cinder\*\*.* Cinder✨/);
  await run(red, 'team save', { name: 'Hot' });
  expect(textOf(await run(red, 'team list'))).toContain(SHINY_CINDER);
});

test('the last shiny cannot be spent twice by confirming two at once', async () => {
  const world = await unevenWorld();
  const { red } = world;
  await giveShinies(world, red, 1);
  const questions = [await askAbout(red, 'Cinder'), await askAbout(red, 'Shell')];
  await Promise.all(questions.map((question) => red.click(question, CONFIRM)));
  const { shinies, unspent } = (await trainerOf(world, red)).collection;
  expect([shinies.length, unspent]).toEqual([1, 0]);
});

test('every species of a large roster can be reached, the team first', async () => {
  const world = await startWorld();
  const { red } = world;
  await pickTeam(red, 'Snorlax');
  await giveShinies(world, red, 1);
  const offered = (message) => message.components[0].components[0].options.map(({ value }) => value);
  let menu = await tap(red, await run(red, 'badges'), MAKE_SHINY);
  const seen = offered(menu);
  const { species } = world.app.service.pack;
  for (let page = 1; page * 25 < species.length; page++) seen.push(...offered((menu = await tap(red, menu, /:next$/))));
  expect(seen[0]).toBe('Snorlax');
  expect(seen.toSorted()).toEqual(species.map(({ name }) => name).sort());
});

test('looking at a case stores nothing, and a collection is exported and erased', async () => {
  const world = await unevenWorld();
  const { red, green } = world;
  const before = await storedRows(world);
  await run(green, 'badges');
  expect(await storedRows(world)).toEqual(before);

  await playInstantly(world);
  const { attachments } = await run(red, 'privacy export');
  const exported = JSON.parse(world.standIn.file(attachments[0].id).data.toString());
  expect(exported.trainer.collection.progress.flawless).toBe(1);
  await erase(red);
  expect(textOf(await run(red, 'badges'))).toContain(t('badges-none'));
});

test('a shiny is drawn in a dealt battle, and stays with its owner when the rematch swaps the teams', async () => {
  const world = await startWorld();
  const { red } = world;
  await world.app.service.run(async (action) => {
    collectionOf(await editTrainer(action, red.id)).shinies = action.pack.species.map(({ name }) => name);
  });
  const shinySides = async (message) =>
    (await gameBehind(world, message)).setup.sides.map(
      ({ team }) => team.filter(({ species }) => species.shiny).length,
    );
  const first = await run(red, 'practice', { teams: 'dealt', difficulty: 'easy' });
  expect(await shinySides(first)).toEqual([6, 0]);
  expect(await shinySides(await tap(red, await playOut(red, first), /^rematch:/))).toEqual([6, 0]);
});
