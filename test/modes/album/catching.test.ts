import { describe, expect, test } from 'vitest';
import { LAST, offers } from '../../../scripts/buttons.js';
import { addForms, MOST_FORMS, slotsOf } from '../../../src/modes/album/model/album.js';
import { isShinyCatch } from '../../../src/modes/album/model/catches.js';
import { loadPack } from '../../../src/pack/load.js';
import { buttonsOf, textOf } from '../../../src/playground/stand-in/stand-in.js';
import { editTrainer } from '../../../src/game/players/trainers.js';
import { collectionOf } from '../../../src/model/collection/collection.js';
import { DAY, erase, run, tap, trainerOf } from '../../game/helpers.js';
import { rowsNaming } from '../../support/erasure.js';
import { t } from '../../support/phrases.js';
import { expectRefusal, labels, pickTeam, smallPack } from '../../support/play.js';
import { startWorld, type World } from '../../support/world.js';
import { exportOf } from '../duel/helpers.js';
import { CATCH, CATCH_ONE, formsOf, gameWon, giveAlbum, giveStrongTeam, practise, winInTower } from './helpers.js';

const pack = loadPack();
const title = (name: string, filled: number, all: number) => t('album-title', { name, filled, all });
const packOf = (...lines: string[]) =>
  smallPack({ roster: lines.map((line) => `${line.split('>')[0]},Stone,10,10,5,5,${line}`), chart: ['Stone', '1'] });

async function catchOne(world: World, member = world.red) {
  return tap(member, await winInTower(member), CATCH, CATCH_ONE);
}

async function strongWorld() {
  const world = await startWorld({ tickMs: 1000 });
  await giveStrongTeam(world, world.red);
  return world;
}

test('a list that is cut short ends in an ellipsis, with no "and" before it', async () => {
  const world = await strongWorld();
  await catchOne(world);
  world.red.setLocale('de');
  expect(textOf(await run(world.red, 'album'))).toContain(', …');
});

test("Catch on a public win shows the winner alone the beaten team's species, and a doubled click catches once", async () => {
  const world = await strongWorld();
  const { red, blue } = world;
  const won = await winInTower(red);
  const beaten = [...new Set((await gameWon(world, won)).setup.sides[1].team.map(({ species }) => species.name))];
  await expectRefusal(world, () => blue.click(won, CATCH), 'not-your-catch');

  const offer = await red.click(won, CATCH);
  expect(offer.private).toBe(true);
  expect(labels(offer.message).slice(0, -1)).toEqual(beaten);
  const customId = buttonsOf(offer.message)[0].custom_id;
  await expectRefusal(world, () => blue.click(won, { customId }), 'not-your-catch');
  const answers = await Promise.all([red.click(offer.message, { customId }), red.click(offer.message, { customId })]);
  expect(answers.filter(({ text }) => text.includes(t('refusal-already-caught')))).toHaveLength(1);
  expect(world.standIn.current(offer.message)).toShow(t('badge-first-catch'), t('catch-left', { count: 2 }));
  expect(await formsOf(world, red)).toEqual([beaten[0]]);
  expect(await run(blue, 'album', { member: red })).toShow(title('Red', 1, 148));
});

test('there are three catches a day, which erasure does not give back', async () => {
  const world = await strongWorld();
  const { red } = world;
  const spare = await tap(red, await winInTower(red), CATCH);
  const spareIds = buttonsOf(spare).map(({ custom_id }) => custom_id);
  await catchOne(world);
  await catchOne(world);
  expect((await exportOf(world, red)).album).toEqual({
    forms: await formsOf(world, red),
    caught: { day: '2026-03-02', count: 2 },
  });
  await erase(red);
  expect(await rowsNaming(world, red.id)).toEqual([]);
  await expectRefusal(world, () => red.click(spare, { customId: spareIds[0] }), 'game-gone');

  await giveStrongTeam(world, red);
  const kept = await tap(red, await winInTower(red), CATCH);
  expect(kept).toShow(t('catch-left', { count: 1 }));
  expect(offers(await catchOne(world), CATCH_ONE)).toBe(false);
  const [caught] = await formsOf(world, red);
  const other = labels(kept).find((label) => label !== caught);
  await expectRefusal(world, () => red.click(kept, other), 'no-catches-left');
  expect(offers(await run(red, 'tower climb'), CATCH)).toBe(false);

  world.skip(DAY);
  expect(await catchOne(world)).toShow(t('catch-left', { count: 2 }));
});

describe('an evolved form', () => {
  test('joins for a caught species on your own side, and is announced', async () => {
    const roster = ['Bud,Stone,90,90,90,90,Bud>Bloom>Tree', 'Cub,Stone,1,1,1,1,Cub>Bear'];
    const world = await startWorld({ settings: smallPack({ roster, chart: ['Stone', '1'] }) });
    const { red, blue } = world;
    await pickTeam(red, 'Bud');
    await pickTeam(blue, 'Cub');
    await giveAlbum(world, red, ['Bud']);
    await giveAlbum(world, blue, ['Bud']);
    // One knockout is one level.
    expect(await practise(red, { rival: blue })).toShow(t('forms-joined', { player: '**Red**', forms: 'Bloom' }));
    expect(await formsOf(world, red)).toEqual(['Bud', 'Bloom']);
    await practise(blue, { rival: red });
    expect(await formsOf(world, blue)).toEqual(['Bud']);
  });

  test('joins even if it was reached before the catch, but not without the catch', async () => {
    const world = await startWorld();
    await giveStrongTeam(world, world.red, ['Dratini', 'Gastly', 'Mewtwo']);
    await giveAlbum(world, world.red, ['Dratini']);
    await run(world.red, 'tower climb');
    expect(await formsOf(world, world.red)).toEqual(['Dratini', 'Dragonair', 'Dragonite']);
  });
});

describe('a shiny catch', () => {
  test('comes about once in 64', () => {
    const users = Array.from({ length: 800 }, (_, index) => String(10n ** 18n + BigInt(index)));
    const rolls = users.flatMap((id) => pack.species.map(({ name }) => isShinyCatch(id, name)));
    // Three standard deviations are a tenth of the expected 988.
    expect(Math.abs((rolls.filter(Boolean).length * 64) / rolls.length - 1)).toBeLessThan(0.1);
  });

  test("is one of the trainer's shinies, the same after erasure, and a spare if that species already was", async () => {
    const world = await startWorld({ tickMs: 1000 });
    const { red } = world;
    const lucky = Array.from({ length: 2000 }, (_, index) => `Mon${index}`).find((name) => isShinyCatch(red.id, name));
    await world.restart(packOf(lucky));
    await giveStrongTeam(world, red, [lucky]);
    expect(await catchOne(world)).toShow(t('catch-shiny', { pokemon: `**${lucky}**` }), t('badge-full-album'));
    expect((await trainerOf(world, red)).collection).toMatchObject({ shinies: [lucky], unspent: 0 });

    await erase(red);
    await giveStrongTeam(world, red, [lucky]);
    await world.app.service.run(async (action) => collectionOf(await editTrainer(action, red.id)).shinies.push(lucky));
    await catchOne(world);
    expect((await trainerOf(world, red)).collection).toMatchObject({ shinies: [lucky], unspent: 1 });
  });
});

test('an album follows a change of pack, and loses nothing', async () => {
  const world = await strongWorld();
  const { red } = world;
  await giveAlbum(world, red, ['Pikachu', 'Raichu']);
  const offer = await tap(red, await winInTower(red), CATCH);
  await world.restart(packOf('Pikachu', ...Array.from({ length: 199 }, (_, index) => `Mon${index}`)));
  await expectRefusal(world, () => red.click(offer, CATCH_ONE), 'catch-species-gone');
  const album = await run(red, 'album');
  expect(album).toShow(title('Red', 1, 200), t('album-elsewhere', { count: 1 }));
  expect(offers(await tap(red, album, LAST), LAST)).toBe(false);
  await world.restart();
  expect(await run(red, 'album')).toShow(title('Red', 2, 148));
});

test('a form has one place however many lines hold it, and none if nothing can reach it', () => {
  const species = [
    { name: 'Middle', line: ['Egg', 'Middle', 'Last'] },
    { name: 'Last', line: ['Last'] },
  ];
  expect(slotsOf({ species }, { forms: [] }).map(({ name }) => name)).toEqual(['Middle', 'Last']);
});

test('an overflowing album drops only what the pack lacks', () => {
  const album = { forms: ['Mew', ...Array.from({ length: MOST_FORMS - 1 }, (_, index) => `Old${index}`)] };
  addForms(pack, album, ['Onix']);
  expect([album.forms.length, ...album.forms.slice(0, 2), album.forms.at(-1)]).toEqual([
    MOST_FORMS,
    'Mew',
    'Old1',
    'Onix',
  ]);
});
