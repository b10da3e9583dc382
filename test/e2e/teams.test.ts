import { expect, test } from 'vitest';
import { buttonFor, CLEAR_TEAM, RANDOM_TEAM, SAVE_TEAM } from '../../scripts/buttons.js';
import { menusOf } from '../../src/playground/stand-in/stand-in.js';
import { caption, listed, t } from '../support/phrases.js';
import { expectRefusal, forfeit, pickTeam, smallPack, startBattle, storedRows } from '../support/play.js';
import { startWorld } from '../support/world.js';

/** The team on a card, as `Name level`. */
function teamOn({ text }) {
  return [...text.matchAll(/^\d+ · (.+) · \D+(\d+)$/gm)].map(([, name, level]) => `${name} ${level}`);
}

test('a team is picked at random or by name, however the names are typed', async () => {
  const { red } = await startWorld();
  const random = await red.command('pick-team', { method: 'random' });
  expect(teamOn(random)).toHaveLength(6);
  expect(teamOn(await red.command('trainer'))).toEqual(teamOn(random));
  expect(teamOn(await red.command('pick-team', { method: 'random' }))).not.toEqual(teamOn(random));

  const typed = await pickTeam(red, 'mr mime', 'FARFETCH’D', 'nidoran-f', 'Nidoran♂️', ' Chárizard ', 'mr. mime');
  expect(teamOn(typed).join()).toMatch(
    /^Mr\. Mime 1,Farfetch.d 1,Nidoran(♀|-F) 1,Nidoran(♂|-M) 1,Charmander 1,Mr\. Mime 1$/,
  );
  // Psychic, Flying, Poison and Fire are 4 types of 15.
  expect(typed).toShow(caption('Red', 27));
  const gaps = await red.command('pick-team', { method: 'manual', pokemon5: 'Onix', pokemon2: 'Abra' });
  expect(teamOn(gaps)).toEqual(['Abra 1', 'Onix 1']);

  const suggest = async (text) => (await red.autocomplete('pick-team', 'pokemon3', text)).choices;
  expect(await suggest('')).toHaveLength(25);
  expect(await suggest('raic')).toEqual([{ name: 'Pikachu → Raichu · Electric', value: 'Pikachu' }]);
  expect((await suggest('sqirtle'))[0].value).toBe('Squirtle');
  expect(await suggest('z'.repeat(6000))).toEqual([]);
});

test('the private editor adds, reorders, removes and clears, and stores nothing until Save', async () => {
  const world = await startWorld({ settings: smallPack({ rules: { teamLimit: 3 } }) });
  const { red } = world;
  await pickTeam(red, 'Cinder');
  const before = await storedRows(world);
  let editor = await red.command('pick-team');
  expect(editor.private).toBe(true);
  const choose = async (pick, menu) => teamOn((editor = await red.select(editor.message, pick, menu)));
  const click = async (button) => teamOn((editor = await red.click(editor.message, button)));

  expect(await choose('Water')).toEqual(['Cinder 1']);
  expect(menusOf(editor.message)[1].options.map(({ label }) => label)).toEqual(['Puddle', 'Shell']);
  await choose('Shell');
  expect(await choose('Shell')).toEqual(['Cinder 1', 'Shell 1', 'Shell 1']);
  expect(editor).toShow(t('editor-full'));
  expect(menusOf(editor.message)).toHaveLength(2);
  expect(await choose('3 · Shell', t('editor-menu-first'))).toEqual(['Shell 1', 'Cinder 1', 'Shell 1']);
  expect(await choose('1 · Shell', t('editor-menu-remove'))).toEqual(['Cinder 1', 'Shell 1']);
  expect(await click(CLEAR_TEAM)).toEqual([]);
  expect(buttonFor(editor.message, SAVE_TEAM).disabled).toBe(true);
  const drawn = await click(RANDOM_TEAM);
  expect(drawn).toHaveLength(3);
  expect(await storedRows(world)).toEqual(before);

  await world.restart();
  expect(await click(SAVE_TEAM)).toEqual(drawn);
  expect(teamOn(await red.command('trainer'))).toEqual(drawn);

  const open = await red.command('pick-team', { method: 'manual' });
  expect(teamOn(open)).toEqual(drawn);
  await world.restart(smallPack({ roster: ['Pebble,Stone,5,4,4,1,Pebble'] }));
  await expectRefusal(world, () => red.click(open.message, SAVE_TEAM), 'editor-outdated');
});

test('levels belong to a line and a copy number, and only battles fill the Pokédex', async () => {
  const world = await startWorld({ settings: smallPack() });
  const { red, blue } = world;
  await pickTeam(blue, 'Sprout');
  for (const name of ['Pebble', 'Puddle', 'Sprout']) {
    expect(await pickTeam(red, name)).toShow(caption('Red', 25));
    await forfeit(world, red, await startBattle(world, red, blue));
  }

  // Set sends out the second Cinder, which fells Sprout (10 HP) with one hit of 32.
  await pickTeam(red, 'Cinder', 'Cinder');
  await startBattle(world, red, blue, { mode: 'set', play: 'instant' });
  expect(teamOn(await red.command('trainer'))).toEqual(['Cinder 1', 'Blaze 2']);
  const other = await pickTeam(red, 'Pebble');
  expect(other).toShow(caption('Red', 75));
  expect(teamOn(await pickTeam(red, 'Blaze'))).toEqual(['Cinder 1']);
  const back = await pickTeam(red, 'Cinder', 'Sprout', 'Cinder', 'Cinder');
  expect(teamOn(back)).toEqual(['Cinder 1', 'Sprout 1', 'Blaze 2', 'Cinder 1']);
  expect(back).toShow(
    caption('Red', 50),
    ...listed('Blaze', 2, 30, 1),
    t('stat-line', { attack: 33, defence: 15, speed: 12 }),
  );

  const editor = await red.command('pick-team');
  expect(
    menusOf(editor.message)
      .at(-1)
      .options.map(({ label }) => label),
  ).toEqual(['2 · Sprout']);
});
