import { expect, test } from 'vitest';
import { expeditionRuns } from '../../../src/modes/expedition/store/tables.js';
import { buttonsOf, textOf } from '../../../src/playground/stand-in/stand-in.js';
import { run, tap } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { labels } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import { BY_TURNS, followLine, nth, runOf, setOff } from './helpers.js';

const places = (text, names) => names.map((name) => text.indexOf(name));
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

test('a late stage keeps its key, and gives the level and type of each of the party', async () => {
  const world = await startWorld();
  const stage = await followLine(world, world.red, { to: 4 });
  expect(stage).toShow(t('marks-key'));
  const rows = textOf(stage).split('\n');
  const own = rows.filter((row) => /^-# (🟩|⬜|🔻)/u.test(row));
  const { team } = (await runOf(world, world.red)).party;
  expect(own).toHaveLength(team.length);
  for (const [place, { level, species }] of team.entries())
    expect(own[place]).toShow(t('stat-level', { level }), species.type);
});

test('taps reorder the rows, the picture and the battle, and a second tap takes back only that one', async () => {
  const world = await startWorld({ settings: { pictures: true } });
  const { red } = world;
  let stage = await setOff(red);
  const { team } = (await runOf(world, red)).party;
  const [first, second, third] = labels(stage);
  for (const place of [2, 0, 1, 0]) stage = await nth(red, stage, place);
  expect(labels(stage).slice(0, 3)).toEqual([first, `2 ${second}`, `1 ${third}`]);
  const wanted = [third, second, first];
  const bolded = wanted.map((name) => `**${name}**`);
  for (const found of [places(textOf(stage), bolded), places(stage.attachments[0].description, wanted)]) {
    expect(found).not.toContain(-1);
    expect(found).toEqual(ascending(found));
  }
  await tap(red, stage, BY_TURNS);
  expect((await runOf(world, red)).party.team).toEqual(team.toReversed());
});

test('twins of one level have letters, which stay with them as they are tapped', async () => {
  const world = await startWorld();
  const { red } = world;
  const [name, other] = labels(await setOff(red));
  const saved = await runOf(world, red);
  const party = { ...saved.party, team: saved.party.team.with(2, saved.party.team[0]) };
  await world.app.service.run(async ({ transaction }) => transaction.set(expeditionRuns, red.id, { ...saved, party }));
  const stage = await nth(red, await run(red, 'expedition'), 2);
  expect(buttonsOf(stage).slice(0, 3)).toMatchObject([`${name} A`, other, `1 ${name} B`].map((label) => ({ label })));
  const found = places(textOf(stage), [`${name} B`, `${name} A`]);
  expect([found.includes(-1), found]).toEqual([false, ascending(found)]);
});
