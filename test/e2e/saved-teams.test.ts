import { expect, test } from 'vitest';
import { t } from '../support/phrases.js';
import { expectRefusal, pickTeam, smallPack, storedRows } from '../support/play.js';
import { startWorld } from '../support/world.js';

function teamOn({ text }) {
  return [...text.matchAll(/^\d+ · (.+) · (?:Lv \d+|\d+ pts)$/gm)].map(([, name]) => name);
}

const save = (member, name, more = {}) => member.command('team save', { name, ...more });
const load = (member, name, more = {}) => member.command('team load', { name, ...more });
const agree = (member, question) => member.click(question.message, /^(replace|delete)-team:/);
const suggested = async (member, typed = '') => (await member.autocomplete('team load', 'name', typed)).choices;
const namesOf = async (member, typed?) => (await suggested(member, typed)).map(({ value }) => value);

test("teams are saved, listed, loaded and deleted in private, and are one player's own", async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await expectRefusal(world, () => save(red, 'Rain'), 'no-team-to-save');
  await pickTeam(red, 'Squirtle', 'Lapras');
  const answers = [await save(red, ' Rain ')];
  await pickTeam(red, 'Onix');
  answers.push(await save(red, 'Rocks'), await red.command('team list'));
  expect(answers[2].text).toMatch(/2 of 10.*Rain.*Squirtle and Lapras.*Rocks.*Onix/s);

  await world.restart();
  answers.push(await load(red.inDm(), 'RAIN'));
  expect(teamOn(await red.command('trainer'))).toEqual(['Squirtle', 'Lapras']);
  expect(await namesOf(red, 'ock')).toEqual(['Rocks']);
  expect(await namesOf(blue)).toEqual([]);
  await expectRefusal(world, () => load(blue, 'Rain'), 'no-saved-teams');
  await expectRefusal(world, () => red.command('team delete', { name: 'Rai' }), 'unknown-team', 'Rain', 'Rocks');

  answers.push(await agree(red, await save(red, 'rocks')));
  answers.push(await agree(red, await red.command('team delete', { name: 'Rain' })));
  expect(await suggested(red)).toEqual([{ name: 'Rocks · Squirtle, Lapras', value: 'Rocks' }]);
  expect(answers.filter((answer) => !answer.private)).toEqual([]);
});

test('replacing and deleting ask first, and do only what they asked about', async () => {
  const { red } = await startWorld();
  const labels = async () => (await suggested(red)).map(({ name }) => name);
  await pickTeam(red, 'Onix');
  await save(red, 'Main');
  await pickTeam(red, 'Abra');
  const [toAbra, deletion] = [await save(red, 'Main'), await red.command('team delete', { name: 'Main' })];
  expect(toAbra).toShow('Main', 'Onix', 'Abra');
  expect(await labels()).toEqual(['Main · Onix']);

  await pickTeam(red, 'Lapras');
  expect(await agree(red, toAbra)).toShow(t('teams-changed'));
  await agree(red, await save(red, 'Main'));
  expect(await agree(red, deletion)).toShow(t('teams-changed'));
  expect(await labels()).toEqual(['Main · Lapras']);
});

test('a ranked team loads as one, and no saved team gets round the ranked rules', async () => {
  const world = await startWorld();
  const { red } = world;
  await pickTeam(red, 'Pinsir', 'Pinsir');
  await save(red, 'Twins');
  await red.command('pick-team', { ranked: true, pokemon1: 'Abra' });
  await save(red, 'Secret', { ranked: true });
  await red.command('pick-team', { ranked: true, pokemon1: 'Onix' });

  await load(red, 'Secret');
  expect(teamOn(await red.command('pick-team', { ranked: true }))).toEqual(['Abra']);
  expect(teamOn(await red.command('trainer'))).toEqual(['Pinsir', 'Pinsir']);
  await expectRefusal(world, () => load(red, 'Twins', { ranked: true }), 'ranked-repeat', 'Pinsir');
  await load(red, 'Secret', { ranked: false });
  expect(teamOn(await red.command('trainer'))).toEqual(['Abra']);
});

test('names stay text, labels are understood, and ten teams is the limit', async () => {
  const world = await startWorld();
  const { red } = world;
  await pickTeam(red, 'Abra', 'Onix');
  for (const name of ['x'.repeat(33), '\u200b\u3164', 'y'.repeat(6000)]) {
    await expectRefusal(world, () => save(red, name), 'team-name', 32);
  }
  const names = [
    'Rain',
    'Rain · 2',
    '🔥',
    '💧',
    '🐉'.repeat(32),
    'فريق',
    '@everyone',
    '**a** <#1>',
    '__proto__',
    '[a](b)',
  ];
  for (const name of names) await save(red, name);
  expect(await namesOf(red)).toEqual(names);
  await expectRefusal(world, () => save(red, 'More'), 'teams-full', 10);
  expect((await red.command('team list')).text).not.toMatch(/@everyone|\*\*a\*\*|<#1>|\[a\]\(/);

  for (const { name: label, value } of await suggested(red)) {
    world.skip(1);
    expect(await namesOf(red, label)).toEqual([value]);
  }
  expect((await save(red, 'Rain · Abra, Onix')).text).toContain('10 of 10');
  await agree(red, await red.command('team delete', { name: 'Rain · 2 · Abra, Onix' }));
  expect(await namesOf(red, 'rain')).toEqual(['Rain']);
});

test('a changed roster is explained, and saved teams are exported and erased', async () => {
  const world = await startWorld();
  const { red } = world;
  await pickTeam(red, 'Onix');
  await save(red, 'Gone');
  await pickTeam(red, 'Onix', 'Abra');
  await save(red, 'Half');
  await world.restart(smallPack({ roster: ['Abra,Fire,10,10,10,10,Abra'] }));
  await expectRefusal(world, () => load(red, 'Gone'), 'team-off-roster', 'Gone');
  const loaded = await load(red, 'Half');
  expect(teamOn(loaded)).toEqual(['Abra']);
  expect(loaded.text).toContain(t('teams-left-out', { pokemon: 'Onix' }));

  const { message } = await red.command('privacy export');
  expect(JSON.parse(String(world.standIn.file(message.attachments[0].id).data)).savedTeams).toEqual([
    { name: 'Gone', lineUp: ['Onix'], ranked: false },
    { name: 'Half', lineUp: ['Onix', 'Abra'], ranked: false },
  ]);
  await red.click((await red.command('privacy delete')).message, /^erase/);
  expect(JSON.stringify(await storedRows(world))).not.toContain(red.id);
});
